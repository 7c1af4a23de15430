/** Builds the real program for a test file that runs it. */
import {mkdirSync, mkdtempSync, rmSync} from 'node:fs';
import {join} from 'node:path';
import {fileURLToPath} from 'node:url';
import {afterAll, beforeAll} from 'vitest';
import {bundle} from '../../scripts/bundle.js';

/** Call at the top of a test file. Gives the path of a cli.js that is built before its first test. */
export function builtProgram() {
	// Inside node_modules, the libraries that stay outside the bundle can still be found.
	const cache = fileURLToPath(new URL('../../node_modules/.cache', import.meta.url));
	mkdirSync(cache, {recursive: true});
	const folder = mkdtempSync(join(cache, 'homestretch-'));
	beforeAll(() => bundle(folder));
	afterAll(() => rmSync(folder, {recursive: true, force: true}));
	return join(folder, 'cli.js');
}
