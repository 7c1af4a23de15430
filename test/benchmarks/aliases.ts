/** What each alias of source/terminal/ink buys: the built program with all of them, and then without each in turn. */
import {spawnSync} from 'node:child_process';
import {mkdirSync, mkdtempSync, rmSync} from 'node:fs';
import {join, resolve} from 'node:path';
import {bundle} from '../../scripts/bundle.js';
import {swaps} from '../../source/terminal/ink/swaps.js';
import {printTable, shown} from './figures.js';

const ladderKeys = 200;
const typedKeys = 10_000;
const countInstructions = ['valgrind', '--tool=cachegrind', '--cache-sim=no', '--cachegrind-out-file=/dev/null'];

// Inside node_modules, the libraries that stay outside the bundle can still be found.
mkdirSync('node_modules/.cache', {recursive: true});
const scratch = mkdtempSync(resolve('node_modules/.cache/aliases-'));

/** Plays some keys, one a read, on a pretend terminal. Gives what is printed on standard error, the heap included. */
function play(folder: string, command: string, keys: string[], tool: string[] = []): string {
	const script = `
		Object.assign(process.stdout, {isTTY: true, columns: 80, rows: 24});
		Object.assign(process.stdin, {isTTY: true, setRawMode(isRaw) { this.isRaw = isRaw; return this; }});
		const keys = JSON.parse(require('fs').readFileSync(0));
		process.stdin.on = process.stdin.addListener = (name, read) => name === 'data' && setImmediate(function next() {
			if (keys.length === 0 && process.env.HEAP) gc(), console.error('heap', process.memoryUsage().heapUsed);
			if (keys.length === 0) process.exit(0);
			read(Buffer.from(keys.shift()));
			setImmediate(next);
		});
		process.argv = ['node', 'homestretch', ...${JSON.stringify(command.split(' ').filter(Boolean))}];
		require(${JSON.stringify(join(folder, 'cli.js'))});`;
	const [program = '', ...words] = [...tool, process.execPath, '--expose-gc', '--predictable', '-e', script];
	const home = mkdtempSync(join(scratch, 'home-'));
	const env = {PATH: process.env.PATH, TERM: 'xterm-256color', HOMESTRETCH_HOME: home, HEAP: tool.length ? '' : 'yes'};
	const {stderr, status} = spawnSync(program, words, {env, input: JSON.stringify(keys), maxBuffer: 2 ** 28});
	if (status !== 0 || stderr.includes('had to stop')) throw new Error(`${program} failed: ${stderr}`);
	return String(stderr);
}

/** Builds with these swaps, and gives millions of instructions to start and for a key, and the heap after typing. */
async function measure(aliases: typeof swaps): Promise<string[]> {
	const folder = mkdtempSync(join(scratch, 'dist-'));
	await bundle(folder, undefined, aliases);
	const millions = (command: string, keys: string[]) =>
		Number(/I\s+refs:\s+([\d,]+)/.exec(play(folder, command, keys, countInstructions))?.[1]?.replaceAll(',', '')) / 1e6;
	// The first start saves its compiled code.
	play(folder, '', []);
	const ladder = (count: number) =>
		millions('chase --easy --seed 1 --player Ann', ['\r', ...Array(count).fill('\u001B[B')]);
	// No line comes twice, as on a server that runs for a term. Ink measures only a line that is too long for its panel.
	const lines = Array.from({length: typedKeys / 200}, (_, line) => [...`${line}`.padEnd(199, 'x'), '\u0015']);
	const typing = play(folder, 'cash-builder --seconds 600 --player Ann', ['\r', ...lines.flat()]);
	const heapMb = Number(/heap (\d+)/.exec(typing)?.[1]) / 1e6;
	return [shown(millions('', [])), shown((ladder(ladderKeys) - ladder(0)) / ladderKeys), shown(heapMb, 'MB')];
}

try {
	const rows = [['All of them', ...(await measure(swaps))]];
	for (const [path, alias] of Object.entries(swaps)) {
		const {[path]: _, ...others} = swaps;
		rows.push([`Without ${alias}`, ...(await measure(others))]);
	}

	printTable('Aliases', [['Aliases', 'Start', 'A key', 'Heap'], ...rows]);
} finally {
	rmSync(scratch, {recursive: true});
}
