/** A server's log. On a terminal, Ctrl-S or a stalled window loses lines of it, and never holds up the players. */
import {counted} from '../text/wording.js';
import {openUnblockedOutput} from './unblocked-output.js';

/** How many lines are kept for a terminal that is not reading. */
const mostHeld = 1000;

/** Gives the way to print a line. */
export function openLog(stream: NodeJS.WriteStream & {fd: number}): (line: string) => void {
	if (!stream.isTTY) return line => void stream.write(`${line}\n`);
	let heldCount = 0;
	const output = openUnblockedOutput(stream, () => {
		const lostCount = heldCount - mostHeld;
		heldCount = 0;
		if (lostCount > 0) output.write(`Left out ${counted(lostCount, 'line')}, as this terminal was not reading.\n`);
	});

	return line => {
		if (output.isBackedUp()) heldCount++;
		if (heldCount <= mostHeld) output.write(`${line}\n`);
	};
}
