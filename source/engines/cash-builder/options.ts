/** The options of every game that has a cash builder in it. */
import type {AnswerMode} from '../../questions/question.js';
import type {Option} from '../options.js';
import {standardSeconds} from './builder.js';

/** Whether a timed round is typed, or offers choices. */
export const answerModeOption: Option<AnswerMode> = {
	flag: '--choices',
	help: 'offer three choices in timed rounds, instead of typing',
	label: 'Answers',
	usual: 'typed',
	steps: [
		['typed', 'Typed'],
		['choices', 'Three choices'],
	],
};

/** How long the clock runs. */
export const secondsOption: Option<number> = {
	flag: '--seconds <seconds>',
	help: `how long the round lasts (default: ${standardSeconds})`,
	label: 'Seconds',
	usual: standardSeconds,
	range: {least: 1, most: 600, name: 'The seconds', question: 'How many seconds?'},
};
