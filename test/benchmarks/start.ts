/** From starting the program to the first frame of the menu, beside a Node that does nothing. */
import {cpSync, mkdtempSync, readdirSync, rmSync} from 'node:fs';
import {dirname, join} from 'node:path';
import {spawn} from '@lydell/node-pty';
import {median, printTable, shown} from './figures.js';
import {type Bench, buildsOf, cleanEnvironment} from './servers.js';

const starts = 21;

/** Runs Node in a pty, and gives the time until it shows some text or, with none named, until it ends. */
export function time(
	words: string[],
	env: Record<string, string>,
	wanted?: string,
	onShown?: (pid: number) => void,
): Promise<number> {
	return new Promise((resolve, reject) => {
		const startMs = performance.now();
		const pty = spawn(process.execPath, words, {name: 'xterm-256color', cols: 80, rows: 24, env});
		let sent = '';
		let shownMs: number | undefined;
		pty.onData(text => {
			sent += text;
			if (!wanted || shownMs !== undefined || !sent.includes(wanted)) return;
			shownMs = performance.now() - startMs;
			onShown?.(pty.pid);
			pty.write('\u0003');
		});
		pty.onExit(() => {
			if (wanted && shownMs === undefined) reject(new Error(`"${wanted}" never came: ${sent}`));
			resolve(shownMs ?? performance.now() - startMs);
		});
	});
}

/** Alternates a bare Node with a first start and a later one of each build, in the same clean environment. */
export async function start(bench: Bench) {
	const bare: number[] = [];
	const builds = buildsOf(bench).map(([heading, {program}]) => {
		// It runs from a copy, since its compiled code is thrown away again and again.
		const folder = mkdtempSync(join(bench.scratch, 'start-'));
		cpSync(dirname(program), folder, {recursive: true});
		return {heading, folder, env: cleanEnvironment(bench), first: [] as number[], later: [] as number[]};
	});
	for (let round = 0; round < starts; round++) {
		bare.push(await time(['-e', '0'], cleanEnvironment(bench)));
		for (const {folder, env, first, later} of builds) {
			for (const name of readdirSync(folder)) if (name.endsWith('.cache')) rmSync(join(folder, name));
			first.push(await time([join(folder, 'cli.js')], env, 'Quit'));
			later.push(await time([join(folder, 'cli.js')], env, 'Quit'));
		}
	}

	const each = (which: 'first' | 'later') =>
		[...builds.map(build => build[which]), bare].map(ms => shown(median(ms), 'ms'));
	printTable(`Starting, the median of ${starts}`, [
		['Measure', ...builds.map(({heading}) => heading), 'node -e 0'],
		['Start to first frame of the menu', ...each('later')],
		['The same, with no compiled code saved', ...each('first')],
	]);
}
