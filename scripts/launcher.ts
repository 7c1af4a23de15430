#!/usr/bin/env node
/**
 * What the `homestretch` command runs. Compiling the program takes longer than starting it, so the first start leaves
 * V8's compiled code beside it for later starts. Node 22 has a cache of its own for this, but Node 20 has none.
 */
import {readFileSync, renameSync, rmSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {pathToFileURL} from 'node:url';
import {Script} from 'node:vm';

/** Set by the build. V8 checks only a source's length, so the cache is named for its content. */
declare const programHash: string;

const filename = join(__dirname, 'program.js');
const cache = join(__dirname, `${programHash}-${process.version}-${process.platform}-${process.arch}.cache`);

/** The saved code, if there is any. */
function readCache(): Buffer | undefined {
	try {
		return readFileSync(cache);
	} catch {
		return undefined;
	}
}

/** Writes the whole cache or none. Where the folder is not ours to write in, starts are only slower. */
function saveCache(): void {
	const draft = `${cache}.${process.pid}`;
	try {
		try {
			writeFileSync(draft, script.createCachedData(), {flush: true});
			renameSync(draft, cache);
		} finally {
			rmSync(draft, {force: true});
		}
	} catch {}
}

const cachedData = readCache();
const script = new Script(readFileSync(filename, 'latin1'), {filename, cachedData});
const started: Promise<void> = script.runInThisContext()(require, pathToFileURL(filename).href);
if (!cachedData || script.cachedDataRejected) {
	// Only a game takes raw keys, and by now its first screen is drawn. Any other command would leave the screens out.
	void started.then(() => process.stdout.isTTY && process.stdin.isRaw && saveCache());
}
