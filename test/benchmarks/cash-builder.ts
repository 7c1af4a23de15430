/** The bytes that one whole cash builder takes, from the handshake to the end of the celebration. */
import {setTimeout as delay} from 'node:timers/promises';
import {fileURLToPath} from 'node:url';
import {readPlayable} from '../../source/formats/read.js';
import type {Question} from '../../source/questions/question.js';
import {emulator} from '../support/screen.js';
import {printTable, shown} from './figures.js';
import {arrive, dismiss} from './guests.js';
import {type Bench, withOurs} from './servers.js';

const celebrationMs = 4000;

const letters = (text: string) => text.replace(/[^\p{L}\d]/gu, '');

/** Types with no pause to think, gets three answers in four right, and gives a row of the table. */
async function play(port: number, questions: readonly Question[], keysPerSecond: number): Promise<string[]> {
	const guest = await arrive(port, `Typist${keysPerSecond}`, 'cash-builder --seed 1', 'xterm-direct');
	const screen = emulator();
	let bytes = 0;
	guest.channel.on('data', (chunk: Buffer) => {
		bytes += chunk.length;
		screen.write(chunk);
	});
	await guest.sees(/Enter to start/);
	await guest.sees(/Question 1/, '\r');

	const isOver = () => screen.text().includes('Play again');
	for (let answers = 1; !isOver(); answers++) {
		const onScreen = letters(screen.text());
		const asked = questions.find(({question}) => onScreen.includes(letters(question)));
		if (!asked) throw new Error(`No question of the bank is on the screen:\n${screen.text()}`);
		for (const key of `${answers % 4 === 0 ? 'wrong guess' : asked.answer}\r`) {
			if (isOver()) break;
			guest.channel.write(key);
			await delay(1000 / keysPerSecond);
		}
	}

	await delay(celebrationMs);
	const {bytesRead, bytesWritten} = guest.socket;
	dismiss([guest]);
	const sizes = [bytes, bytesRead, bytesRead + bytesWritten].map(size => shown(size / 1000, 'KB'));
	return [`${keysPerSecond}`, ...sizes];
}

/** Plays at the class round's rate of typing, and at a quicker one. */
export async function cashBuilder(bench: Bench) {
	const {questions} = await readPlayable(fileURLToPath(new URL('../../questions.yaml', import.meta.url)));
	const rows = await withOurs(bench, {}, ({port}) => Promise.all([3, 4].map(rate => play(port, questions, rate))));
	printTable('A whole 60 s cash builder', [
		['Keys a second', 'Drawn', 'Received, with SSH framing', 'Both ways'],
		...rows,
	]);
}
