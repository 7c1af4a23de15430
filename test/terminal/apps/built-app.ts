/** Bundles one of the small programs in this folder, just as the real one is bundled. */
import {mkdtempSync, rmSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {afterAll, beforeAll} from 'vitest';
import {bundle} from '../../../scripts/bundle.js';

/** Call at the top of a test file. Gives the path of a program that is built before its first test. */
export function builtApp(name: string) {
	const folder = mkdtempSync(join(tmpdir(), 'homestretch-'));
	beforeAll(() => bundle(folder, `test/terminal/apps/${name}.tsx`));
	afterAll(() => rmSync(folder, {recursive: true, force: true}));
	return join(folder, `${name}.js`);
}
