/** How a visit ends when something throws. */
import {cleanLine, dropControls} from '../text/clean.js';
import {Problem} from '../text/problem.js';
import type {Ending} from './terminal.js';

/** One plain sentence, with no stack trace. */
export function endingFor(error: unknown): Ending {
	if (error instanceof Problem)
		return {exitCode: error.exitCode, message: error.message.split('\n').map(dropControls).join('\n')};
	const cause = cleanLine(error instanceof Error ? error.message : String(error)).replace(/\.$/, '');
	return {exitCode: 1, message: `Homestretch had to stop: ${cause}.`};
}
