/** From starting the program to the first frame of the menu, beside a Node that does nothing. */
import {readdirSync, rmSync} from 'node:fs';
import {dirname, join} from 'node:path';
import {spawn} from '@lydell/node-pty';
import {against, median, printTable, shown} from './figures.js';
import {type Bench, cleanEnvironment} from './servers.js';

const starts = 21;

/** Runs Node in a pty, and gives the time until it shows some text or, with none named, until it ends. */
export function time(words: string[], env: Record<string, string>, wanted?: string): Promise<number> {
	return new Promise((resolve, reject) => {
		const startMs = performance.now();
		const pty = spawn(process.execPath, words, {name: 'xterm-256color', cols: 80, rows: 24, env});
		let sent = '';
		let shownMs: number | undefined;
		pty.onData(text => {
			sent += text;
			if (!wanted || shownMs !== undefined || !sent.includes(wanted)) return;
			shownMs = performance.now() - startMs;
			pty.write('\u0003');
		});
		pty.onExit(() => {
			if (wanted && shownMs === undefined) reject(new Error(`"${wanted}" never came: ${sent}`));
			resolve(shownMs ?? performance.now() - startMs);
		});
	});
}

/** Alternates a bare Node, a first start and a later one, in the same clean environment. */
export async function start(bench: Bench) {
	const env = cleanEnvironment(bench);
	const folder = dirname(bench.program);
	const [bare, first, later]: [number[], number[], number[]] = [[], [], []];
	for (let round = 0; round < starts; round++) {
		bare.push(await time(['-e', '0'], env));
		for (const name of readdirSync(folder)) if (name.endsWith('.cache')) rmSync(join(folder, name));
		first.push(await time([bench.program], env, 'Quit'));
		later.push(await time([bench.program], env, 'Quit'));
	}

	const ratio = (timesMs: number[]) => median(timesMs) / median(bare);
	const figures = (timesMs: number[]) => [
		shown(median(timesMs), 'ms'),
		shown(median(bare), 'ms'),
		shown(ratio(timesMs), '×'),
	];
	printTable(`Starting, the median of ${starts}`, [
		['Measure', 'Homestretch', 'node -e 0', 'Ratio', 'Target'],
		['Start to first frame of the menu', ...figures(later), against('at most 3.5×', ratio(later) <= 3.5)],
		['The same, with no compiled code saved', ...figures(first)],
	]);
}
