/** Asks a yes-or-no question on the command line. */
import {createInterface} from 'node:readline';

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
