/** Which game is played, and how. The menu and the command line both end in one of these. */
import {standardSeconds} from '../engines/cash-builder/builder.js';
import type {Selection} from '../questions/bank.js';
import type {Way} from '../questions/question.js';
import type {GameStart} from '../results/results.js';
import {cleanLine} from '../text/clean.js';
import {Problem} from '../text/problem.js';

/** A game, as its command is spelled. */
export type GameName = GameStart['game'];

/** The games that one terminal can play by itself. */
export const soloGames: readonly GameName[] = ['road', 'race', 'chase', 'cash-builder', 'show', 'review'];

/** The games that several terminals can share. */
export const roomGames = ['road', 'race', 'show', 'class'] as const satisfies readonly GameName[];

/** Every option of a game. Each game reads those that it has. */
export type Settings = Selection &
	Readonly<{
		game: GameName;
		/** The players at one keyboard. In a shared room the members play instead. */
		names: readonly string[];
		seed?: number;
		isEasy: boolean;
		/** How a timed round asks. */
		way: Way;
		seconds: number;
	}>;

/** Each game's title, and how many play it. */
export const games: Readonly<Record<GameName, Readonly<{title: string; fewest: number; most: number}>>> = {
	road: {title: 'The Road', fewest: 1, most: 6},
	race: {title: 'Quiz Race', fewest: 3, most: 3},
	chase: {title: 'The Chase', fewest: 1, most: 1},
	'cash-builder': {title: 'Cash builder', fewest: 1, most: 1},
	show: {title: 'The Full Show', fewest: 1, most: 4},
	review: {title: 'Review', fewest: 1, most: 1},
	class: {title: 'Class round', fewest: 1, most: 100},
};

/** Reads a whole number within a range, or throws a `Problem` that says what is wanted. */
export function parseWhole(text: string, what: string, least: number, most: number): number {
	const value = /^\d+$/.test(text.trim()) ? Number(text) : Number.NaN;
	if (value >= least && value <= most) return value;
	throw new Problem(`${what} must be a whole number from ${least} to ${most}, not "${cleanLine(text)}".`, 2);
}

/** Reads how long a cash builder lasts. */
export const parseSeconds = (text: string): number => parseWhole(text, 'The seconds', 1, 600);

/** Reads a seed. */
export const parseSeed = (text: string): number => parseWhole(text, 'The seed', 0, 2 ** 32 - 1);

/** A game with none of its options changed. */
export function defaultSettings(game: GameName): Settings {
	return {game, names: [], isEasy: false, way: 'typed', seconds: standardSeconds, topics: []};
}

/** What a seat is called when nobody has named it. */
export function defaultName(game: GameName, seat: number): string {
	if (game === 'race') return ['Turtle', 'Circle', 'Square'][seat] ?? 'Player';
	return games[game].most === 1 ? 'Player' : `Player ${seat + 1}`;
}
