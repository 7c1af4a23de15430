/** From starting the program to the first frame of the menu, beside a Node that does nothing. */
import {cpSync} from 'node:fs';
import {dirname, join} from 'node:path';
import {spawn} from '@lydell/node-pty';
import {against, median, printTable, shown} from './figures.js';
import {type Bench, cleanEnvironment} from './servers.js';

const starts = 21;
/** Long enough for a first game to leave its compiled code for the next. */
const firstStayMs = 2000;

/** Runs Node in a pty, and gives the time until it shows some text or, with none named, until it ends. */
function time(words: string[], env: Record<string, string>, wanted?: string, stayMs = 0): Promise<number> {
	return new Promise((resolve, reject) => {
		const startMs = performance.now();
		const pty = spawn(process.execPath, words, {name: 'xterm-256color', cols: 80, rows: 24, env});
		let sent = '';
		let shownMs: number | undefined;
		pty.onData(text => {
			sent += text;
			if (!wanted || shownMs !== undefined || !sent.includes(wanted)) return;
			shownMs = performance.now() - startMs;
			setTimeout(() => pty.write('\u0003'), stayMs);
		});
		pty.onExit(() => {
			if (wanted && shownMs === undefined) reject(new Error(`The menu never came: ${sent}`));
			resolve(shownMs ?? performance.now() - startMs);
		});
	});
}

/** Alternates a bare Node, a first start and a later one, in the same clean environment. */
export async function start(bench: Bench) {
	const env = cleanEnvironment(bench);
	const usedBefore = join(bench.scratch, 'used-before/cli.js');
	cpSync(dirname(bench.program), dirname(usedBefore), {recursive: true});
	await time([usedBefore], env, 'Quit', firstStayMs);

	const [bare, first, later]: [number[], number[], number[]] = [[], [], []];
	for (let round = 0; round < starts; round++) {
		bare.push(await time(['-e', '0'], env));
		first.push(await time([bench.program], env, 'Quit'));
		later.push(await time([usedBefore], env, 'Quit'));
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
