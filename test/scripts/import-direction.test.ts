import {spawnSync} from 'node:child_process';
import {copyFileSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync} from 'node:fs';
import {createRequire} from 'node:module';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {expect, onTestFinished, test} from 'vitest';

const layers = 'commands server components terminal matches results formats engines questions random text'.split(' ');
const pureLayers = layers.slice(layers.indexOf('engines'));
const biome = createRequire(import.meta.url).resolve('@biomejs/biome/bin/biome');

/** Lints one small file for each import, under the project's own rules, and gives the imports that were let through. */
function allowed(imports: {layer: string; path: string}[]) {
	const folder = mkdtempSync(join(tmpdir(), 'homestretch-'));
	onTestFinished(() => rmSync(folder, {recursive: true}));
	copyFileSync('biome.json', join(folder, 'biome.json'));
	for (const [index, {layer, path}] of imports.entries()) {
		mkdirSync(join(folder, 'source', layer), {recursive: true});
		writeFileSync(join(folder, 'source', layer, `probe-${index}.ts`), `export {thing} from '${path}';\n`);
	}

	const words = [biome, 'lint', '--vcs-enabled=false', '--reporter=github', '--max-diagnostics=none', 'source'];
	const {stdout} = spawnSync(process.execPath, words, {cwd: folder, encoding: 'utf8'});
	const refusals = stdout.match(/^::error title=lint\/\w+\/no(?:RestrictedImports|NodejsModules).*/gm) ?? [];
	return imports.filter((_, index) => !refusals.some(line => line.includes(`probe-${index}.ts`)));
}

const importsOf = (layer: string, others: string[]) => others.map(other => ({layer, path: `../${other}/thing.js`}));

test('every folder of the source has a place in the order', () => {
	const folders = readdirSync('source', {withFileTypes: true}).filter(entry => entry.isDirectory());
	expect(folders.map(({name}) => name).sort()).toEqual(layers.toSorted());
});

test('the linter refuses every upward import', () => {
	const upward = layers.flatMap((layer, index) => importsOf(layer, layers.slice(0, index)));
	expect(allowed([...upward, ...layers.map(layer => ({layer, path: '../cli.js'}))])).toEqual([]);
});

test('the linter allows every downward import, except that the server knows nothing of games', () => {
	const downward = layers.flatMap((layer, index) => importsOf(layer, layers.slice(index + 1)));
	const passed = allowed(downward);
	expect(downward.filter(one => !passed.includes(one))).toEqual(
		importsOf('server', ['components', 'matches', 'engines']),
	);
});

test('the linter keeps React, Ink and Node out of the pure folders', () => {
	const paths = ['react', 'react/jsx-runtime', 'ink', 'ink-text-input', 'node:fs', 'node:fs/promises', 'fs'];
	expect(allowed(pureLayers.flatMap(layer => paths.map(path => ({layer, path}))))).toEqual([]);
});
