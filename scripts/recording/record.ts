/** `npm run record`: plays the built program in a real pty, and saves what it showed as docs/play.svg. */
import {mkdtempSync, rmSync, writeFileSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {setTimeout as pause} from 'node:timers/promises';
import {spawn} from '@lydell/node-pty';
import {readQuestionFile} from '../../source/formats/read.js';
import {emulator, keys} from '../../test/support/screen.js';
import {type Frame, filmOf} from './film.js';

const {questions: bank} = await readQuestionFile('questions.yaml');
const home = mkdtempSync(join(tmpdir(), 'homestretch-'));
const frames: Frame[] = [];
let lengthMs = 0;

/** What a scene can do at the keyboard. */
type Player = Readonly<{
	/** Presses a key, and then films for a while. */
	press(key: string, thenMs: number): Promise<void>;
	/** Answers the question on screen, by letter or by typing. */
	answer(isRight: boolean, thenMs: number): Promise<void>;
}>;

/** Runs one command, and films a scene played in it. */
async function scene(command: string, act: (player: Player) => Promise<void>): Promise<void> {
	const screen = emulator();
	const env = {...process.env, TERM: 'xterm-256color', LANG: 'C.UTF-8', NO_COLOR: '', HOMESTRETCH_HOME: home};
	const program = spawn(process.execPath, ['dist/cli.js', ...command.split(' ')], {cols: 80, rows: 24, env});
	program.onData(screen.write);
	for (let waitedMs = 0; screen.text() === '' && waitedMs < 10_000; waitedMs += 10) await pause(10);

	async function press(key: string, thenMs: number): Promise<void> {
		program.write(key);
		for (const until = lengthMs + thenMs; lengthMs < until; lengthMs += 50) {
			await pause(50);
			const rows = Array.from({length: 24}, (_, y) => Array.from({length: 80}, (_, x) => screen.cell(x, y)));
			if (JSON.stringify(rows) !== JSON.stringify(frames.at(-1)?.rows)) frames.push({atMs: lengthMs, rows});
		}
	}

	async function answer(isRight: boolean, thenMs: number): Promise<void> {
		const shown = screen.text().replace(/[│\s]+/g, ' ');
		const asked = bank.find(({question}) => shown.includes(question));
		const reply = isRight ? asked?.answer : asked?.wrong[0];
		if (!reply) throw new Error(`No question of the bank is on the screen:\n${screen.text()}`);
		const letter = [...'ABC'].find(each => screen.text().includes(` ${each}  ${reply}`));
		if (!letter) for (const character of reply.toLowerCase()) await press(character, 50);
		await press(letter ?? keys.enter, thenMs);
	}

	await act({press, answer});
	program.kill();
}

await scene('menu', async ({press}) => {
	await press('', 1500);
	for (const key of [keys.down, keys.down]) await press(key, 400);
});
await scene('cash-builder --player Ann --seed 8', async ({press, answer}) => {
	await press(keys.enter, 1200);
	for (const isRight of [true, true, false]) await answer(isRight, 1200);
});
await scene('chase --easy --player Ann --seed 4', async ({press, answer}) => {
	await press('', 1000);
	await press(keys.up, 800);
	await press(keys.enter, 1500);
	for (const isRight of [true, true]) await answer(isRight, 3400);
});
await scene('race --players Ann,Bo,Cy --topic science --topic geography --seed 5', async ({press, answer}) => {
	await press('', 1600);
	for (const isRight of [true, true, false, true]) await answer(isRight, 1300);
});
await scene('road --players Ann,Bo,Cy --seed 3', async ({press}) => {
	await press('', 600);
	for (let turn = 0; turn < 4; turn++) await press(keys.space, 1300);
});

writeFileSync('docs/play.svg', filmOf(frames, lengthMs));
rmSync(home, {recursive: true, force: true});
