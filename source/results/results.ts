/** What the games store and look up. Nothing here throws: when saving fails, the game goes on without it. */
import type {Outcome} from '../engines/engine.js';
import type {Answer} from '../questions/card.js';
import type {Question} from '../questions/question.js';

/** Whose results they are: a name in any case, and the fingerprint of their SSH key if they have one. */
export type Who = Readonly<{name: string; key?: string}>;

/** One player's part in a game, as it begins. */
export type GameStart = Readonly<{
	player: Who;
	game: 'road' | 'race' | 'chase' | 'cash-builder' | 'show' | 'review' | 'class';
	/** The code of the room, and which of its rounds this is, from 1. A private game has neither. */
	room?: string;
	round?: number;
	/** What was asked, in words: `economics`, `quiz.xlsx`. */
	pack: string;
	/** Games with the same `contest` (a fingerprint of questions and options) compete for a personal best. */
	contest?: string;
	/** The high-score table that this game enters: a fingerprint of the questions, for a standard cash builder. */
	table?: string;
}>;

/** How a game ended for one player. One that never ends stays `unfinished`. */
export type GameEnd = Readonly<{outcome: Outcome; money?: number}>;

/** The stored record of one player's game, written as it is played. */
export type GameRecord = {
	/** Returns once the answer would outlive a killed process. */
	addAnswer(answer: Answer): void;
	/** A personal best is more than £0, and beats every earlier result of this player in the same contest. */
	finish(end: GameEnd): {isPersonalBest: boolean};
};

/** One line of a high-score table. */
export type HighScore = Readonly<{player: string; money: number; playedAt: Date}>;

/** The results store. */
export type Results = {
	startGame(start: GameStart): GameRecord;
	/** Ids of the written (not generated) questions that any of these players has answered, longest ago first. */
	seenBy(players: readonly Who[]): string[];
	/** Missed questions that have not since been answered right in two separate games, longest unasked first. */
	reviewPile(player: Who): Question[];
	/** The top ten of a table, best first, with each player's best only. */
	highScores(table: string): HighScore[];
	/** Why results are not being saved, in one sentence, once that is known. */
	trouble(): string | undefined;
	close(): void;
};
