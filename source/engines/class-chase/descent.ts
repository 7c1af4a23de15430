/** The class on the ladder: it steps down when enough of it is right, and the Chaser always does. */
import {type Ladder, moveChaser, moveContestant, outcomeOf} from '../chase/ladder.js';
import type {Offer} from '../chase/offers.js';
import type {Scoring} from '../paced/scoring.js';
import type {Paced} from '../paced/state.js';

/** How much of the class must be right, by what `--share` calls it. */
export const shares = {
	half: {parts: 1, of: 2, words: 'half'},
	'two-thirds': {parts: 2, of: 3, words: 'two thirds'},
	'four-fifths': {parts: 4, of: 5, words: 'four fifths'},
} as const;
export type Share = keyof typeof shares;

/** The ladder now and a question ago, and how that question went. */
export type Descent = Readonly<{
	share: Share;
	offer: Offer;
	ladder: Ladder;
	before: Ladder;
	last?: Readonly<{right: number; among: number; needed: number}>;
}>;

/** How many of those present must be right. */
export function neededOf(present: number, share: Share): number {
	return Math.ceil((present * shares[share].parts) / shares[share].of);
}

/** The class on its offer's step, and the Chaser above the board. */
export function startDescent(share: Share, offer: Offer): Descent {
	const ladder = {contestant: offer.step, chaser: 0, money: offer.money};
	return {share, offer, ladder, before: ladder};
}

/** Plays every question so far from the start. One that nobody was there for moves nobody. */
function descend({closed}: Paced, {share, offer}: Descent): Descent {
	let descent = startDescent(share, offer);
	for (const {counted} of closed) {
		const last = {right: counted.saw - counted.missed, among: counted.saw, needed: neededOf(counted.saw, share)};
		const before = descent.ladder;
		const ladder = last.among > 0 ? moveChaser(moveContestant(before, last.right >= last.needed), true) : before;
		descent = {share, offer, ladder, before, last};
	}

	return descent;
}

/** Everyone takes the money home, or nobody does. */
export const chaseScoring: Scoring<Descent> = {
	score: descend,
	isDecided: ({ladder}) => outcomeOf(ladder) !== undefined,
	ending({board: {ladder}}) {
		const outcome = outcomeOf(ladder);
		return outcome === 'home' ? {outcome: 'won', money: ladder.money} : {outcome: outcome ?? 'finished', money: 0};
	},
};
