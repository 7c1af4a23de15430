/** Each game's rules and keys, as a player is told them. */
import type {GameName} from '../../rooms/settings.js';

/** A game in one line, and its rules in a few. */
export type Rules = Readonly<{summary: string; rules: readonly string[]}>;

const builder = 'Each right answer before the clock stops is worth £1,000. A wrong one costs nothing.';
const ladder =
	'A right answer takes you a step toward home. If the Chaser lands on your step, you are caught and get nothing.';

/** What the menu and the help say of each game. */
export const rulesOf: Readonly<Record<GameName, Rules>> = {
	road: {
		summary: 'A dice race for one to six',
		rules: [
			'Take turns to roll the die. The first to reach or pass square 20 wins.',
			'Try for a BLOCK square and you stay where you were. Try for a red START square and you go back to the start.',
		],
	},
	race: {
		summary: 'Three players, grade-4 questions',
		rules: [
			'A turtle, a circle and a square take turns to answer. Maths is typed, and other subjects have three choices.',
			'A right answer moves you one step. The first to take five steps wins.',
		],
	},
	chase: {
		summary: 'Build cash, then outrun the Chaser',
		rules: [
			`Cash builder: 60 seconds. ${builder}`,
			'Offers: more money starts nearer the Chaser.',
			`Head to head: the Chaser is always right. ${ladder}`,
		],
	},
	'cash-builder': {
		summary: 'Sixty seconds, £1,000 an answer',
		rules: [
			builder,
			'Enter on an empty line passes. With choices, a wrong one holds you until 8 seconds after the question appeared.',
		],
	},
	show: {
		summary: 'Up to four, and the Final Chase',
		rules: [
			`Each contestant builds cash, takes an offer and faces the Chaser, who can be wrong. ${ladder} The first answer starts a 5-second count for the other side.`,
			'Final Chase: those who got home have two minutes to build a lead. If the Chaser then misses, answer right to push them back. Stay ahead, and you share the bank.',
		],
	},
	review: {
		summary: 'Another go at what you missed',
		rules: [
			'The questions that you missed come back, with no clock and the reason after each.',
			'One leaves the pile once you get it right in two separate sittings.',
		],
	},
	class: {
		summary: 'One cash builder for everyone at once',
		rules: [
			`Everyone gets the same questions, each in their own order. ${builder}`,
			'The answers come when the last clock has stopped. Totals carry across rounds.',
		],
	},
};

/** The keys of every game. */
export const keyRules: readonly string[] = [
	'Answer with A, B or C, or with the arrows and Enter. 1, 2 and 3 work when no choice begins with a number.',
	'Space or Enter rolls and goes on. Tab scrolls long text. Esc pauses or goes back. Ctrl-C quits.',
];
