/** Who is where in a class, and which of them may be named in front of everyone. */
import {ordinal, pounds} from '../text/wording.js';

/** A pupil's money, in one round or in all. */
export type Score = Readonly<{id: number; name: string; money: number}>;

/** A score and its place, from 1. Equal money shares a place, and the next place is then skipped. */
export type Standing = Score & Readonly<{place: number; isShared: boolean}>;

/** A pupil's own standing, and how many it is among. */
export type OwnStanding = Standing & Readonly<{among: number}>;

/** Places the scores, best first. */
export function rank(scores: readonly Score[]): Standing[] {
	const sorted = scores.toSorted((one, other) => other.money - one.money);
	let place = 0;
	return sorted.map((score, index) => {
		const isLevel = sorted[index - 1]?.money === score.money;
		if (!isLevel) place = index + 1;
		return {...score, place, isShared: isLevel || sorted[index + 1]?.money === score.money};
	});
}

/** Places the scores, best first, so that each can be found by its id. */
export function standingsById(scores: readonly Score[]): ReadonlyMap<number, OwnStanding> {
	return new Map(rank(scores).map(standing => [standing.id, {...standing, among: scores.length}]));
}

/**
 * Those in the first few places who may be named. That is never whoever has least, and so never anyone on £0.
 * Nor is it a place in the lower half, or a small class could tell who is last from who is left out.
 */
export function leaders(standings: readonly Standing[], places = 5): Standing[] {
	const least = standings.at(-1)?.money ?? 0;
	return standings.filter(({place, money}) => place <= Math.min(places, standings.length / 2) && money > least);
}

/** `joint 3rd of 28`. */
export function placeWords({place, isShared, among}: OwnStanding): string {
	return `${isShared ? 'joint ' : ''}${ordinal(place)} of ${among}`;
}

/** A pupil's own total over all rounds, and its place. */
export function totalPlaceWords(overall: OwnStanding): string {
	return `In all: ${pounds(overall.money)}, ${placeWords(overall)}.`;
}

/** Whether a place is worth confetti: in the first three and the upper half, with some money. */
export function isOnPodium({place, among, money}: OwnStanding): boolean {
	return place <= Math.min(3, among / 2) && money > 0;
}
