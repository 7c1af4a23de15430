import {execFileSync, spawnSync} from 'node:child_process';
import {writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {spawn} from '@lydell/node-pty';
import {describe, expect, onTestFinished, test, vi} from 'vitest';
import {dataFolder, fruit} from '../support/app.js';
import {builtProgram} from '../support/built-program.js';
import {emulator, keys, restoredModes} from '../support/screen.js';
import {connect} from '../support/ssh-client.js';

const program = builtProgram();
const setSize = 6;
const digits = (text: string) => text.replaceAll(',', '');

/** Starts a lesson in a real pty, open to this computer only. Its rounds end when everyone has finished the set. */
async function startLesson() {
	const folder = dataFolder();
	const file = join(folder, 'fruit.csv');
	const rows = fruit.slice(0, setSize).map(({question, answer}) => `${question},${answer}`);
	writeFileSync(file, ['question,answer', ...rows].join('\n'));
	const env = {PATH: process.env.PATH, HOMESTRETCH_HOME: folder, LANG: 'C.UTF-8'};
	const words = ['class', '--questions', file, '--port', '0', '--seconds', '600'];
	const pty = spawn(process.execPath, [program, ...words], {env, name: 'xterm-256color', cols: 80, rows: 24});
	onTestFinished(() => pty.kill('SIGKILL'));
	const exited = new Promise(resolve => pty.onExit(({exitCode}) => resolve(exitCode)));
	const projector = emulator();
	pty.onData(projector.write);
	const shows = (pattern: RegExp) =>
		vi.waitFor(() => pattern.exec(projector.text()) ?? expect.fail(`No ${pattern} in:\n${projector.text()}`), 30_000);

	await shows(/May other computers join\?/);
	pty.write('n\r');
	const [, code, port] = await shows(/Room (\w{4}).*ssh -p (\d+) 127\.0\.0\.1/s);

	async function arrive(name: string) {
		const pupil = await connect({port: Number(port), name: 'student'});
		await pupil.waitFor('What is your name?');
		pupil.press(`${name}\r`);
		return pupil;
	}

	/** The rows of a CSV report on this room. */
	function report(...options: string[]) {
		const csv = execFileSync(process.execPath, [program, 'results', '--room', code, '--csv', ...options], {env});
		const [headings, ...lines] = String(csv)
			.trim()
			.split(/\r?\n/)
			.map(line => line.split(','));
		return lines.map(cells => Object.fromEntries(headings.map((heading, index) => [heading, cells[index]])));
	}

	return {pty, projector, shows, exited, code, arrive, report};
}

/** Answers some of the set's questions, getting right those up to a number. */
async function play(pupil, first: number, last: number, rightUpTo: number) {
	for (let number = first; number <= last; number++) {
		const asked = new RegExp(`Question ${number} of ${setSize}.*Say (\\w+)\\.`, 's');
		const [, word] = asked.exec(await pupil.waitFor(asked));
		pupil.press(`${number <= rightUpTo ? word : 'turnip'}\r`);
	}

	await pupil.waitFor(last < setSize ? `Question ${last + 1} of` : 'right out of');
}

test('with no terminal, it says so and does not stay serving', () => {
	const env = {HOMESTRETCH_HOME: dataFolder()};
	const {status, stderr} = spawnSync(process.execPath, [program, 'class', '--port', '0'], {env, timeout: 30_000});
	expect([status, String(stderr)]).toEqual([1, expect.stringContaining('needs a terminal')]);
});

describe.skipIf(process.platform === 'win32')('in a real terminal', () => {
	test('30 pupils finish a round while two drop and return, and the results agree with every screen', async () => {
		const {pty, shows, arrive, report} = await startLesson();
		const names = Array.from({length: 30}, (_, index) => `Pupil-${index + 10}`);
		const rights = names.map((_, index) => [6, 5, 4][index] ?? index % 4);
		const pupils = await Promise.all(names.map(arrive));
		await shows(/30 pupils here/);
		pty.write(keys.enter);
		await Promise.all(pupils.map((pupil, index) => play(pupil, 1, 2, rights[index])));

		// One line is cut, and the other goes silent without closing.
		pupils[0].cut();
		pupils[7].stall();
		for (const index of [0, 7]) pupils[index] = await arrive(names[index]);
		await Promise.all(pupils.map((pupil, index) => play(pupil, 3, setSize, rights[index])));

		const games = report();
		expect(games).toHaveLength(30);
		for (const [index, pupil] of pupils.entries()) {
			const shown = /You built £(\S+): (\d) right out of (\d)\.\s+You came (?:joint )?(\d+)/;
			const [, money, right, asked, place] = shown.exec(await pupil.waitFor(shown));
			expect(Number(right)).toBe(rights[index]);
			const saved = {game: 'class', outcome: 'finished', money: digits(money), right, asked, round: '1'};
			expect(games.find(({player}) => player === names[index])).toMatchObject(saved);
			expect(Number(place)).toBe(1 + games.filter(game => Number(game.right) > rights[index]).length);
		}

		const [podium, total] = await shows(/Pupil-10.*Pupil-11.*Pupil-12.*The class built £([\d,]+)/s);
		// News of the two who came back may still be up.
		expect(podium.match(/Pupil-\d\d(?!\s+(is|has)\b)/g)).toEqual(['Pupil-10', 'Pupil-11', 'Pupil-12']);
		expect(Number(digits(total))).toBe(games.reduce((sum, {money}) => sum + Number(money), 0));

		const answers = report('--answers');
		for (let number = 1; number <= 5; number++) {
			pty.write(keys.enter);
			const page = new RegExp(`(\\d+) of 30 who saw it.*Most missed: ${number} of 5.*Say (\\w+)\\.`, 's');
			const [, missed, word] = await shows(page);
			expect(answers.filter(({answer, right}) => answer === word && right === '0')).toHaveLength(Number(missed));
			pty.write(keys.enter);
			await shows(new RegExp(`Answer: ${word}`));
		}
	}, 120_000);

	test.each([
		['Ctrl-C', 0],
		['SIGTERM', 143],
		['SIGHUP', 129],
	])('%s in mid-round puts every terminal back, and keeps the answers', async (how, exitCode) => {
		const {pty, projector, shows, exited, code, arrive, report} = await startLesson();
		const ann = await arrive('Ann');
		await shows(/1 pupil here/);
		pty.write(keys.enter);
		await play(ann, 1, 1, 1);
		if (how === 'Ctrl-C') pty.write(keys.controlC);
		else pty.kill(how);

		expect([await exited, await ann.exitStatus()]).toEqual([exitCode, 0]);
		await shows(new RegExp(`homestretch results --room ${code}`));
		expect(ann.text()).toBe('The lesson is over. Thanks for playing!');
		expect([projector.modes(), ann.modes()]).toEqual([restoredModes, restoredModes]);
		expect(report()).toMatchObject([{player: 'Ann', outcome: 'unfinished', right: '1'}]);
	});
});
