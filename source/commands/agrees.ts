/** Asks a yes-or-no question on the command line. */
import {on} from 'node:events';
import {createInterface} from 'node:readline';
import {setTimeout} from 'node:timers/promises';

/** Only a line that says yes agrees: the end of the input does not. */
export async function agrees(
	question: string,
	input: NodeJS.ReadStream,
	output: NodeJS.WritableStream,
): Promise<boolean> {
	output.write(`${question} [y/N] `);
	const lines = createInterface({input, terminal: false});
	const {value: reply, done} = await lines[Symbol.asyncIterator]().next();
	lines.close();
	// Only a terminal echoes the Enter.
	if (done || !input.isTTY) output.write('\n');
	return !done && /^y(es)?$/i.test(reply.trim());
}

/** An Enter that follows the key this soon belongs to it, and must not answer the next question. */
const afterKeyMs = 500;
const controlC = '\u0003';

/** Waits for the key Y or N at a terminal, as the games do. The end of the input is N. */
export async function pressesYes(
	question: string,
	input: NodeJS.ReadStream,
	output: NodeJS.WritableStream,
): Promise<boolean> {
	output.write(`${question} (Y/N) `);
	input.setRawMode(true);
	let key = 'n';
	for await (const [bytes] of on(input.resume(), 'data', {close: ['end']})) {
		const pressed = /[yn\u0003]/.exec(String(bytes).toLowerCase())?.[0];
		if (!pressed) continue;
		key = pressed;
		break;
	}

	output.write(`${key === controlC ? '' : key.toUpperCase()}\n`);
	if (key !== controlC) await setTimeout(afterKeyMs);
	input.setRawMode(false).pause();
	// Raw mode kept Ctrl-C from being a signal, so it is made one.
	if (key === controlC) process.kill(process.pid, 'SIGINT');
	return key === 'y';
}
