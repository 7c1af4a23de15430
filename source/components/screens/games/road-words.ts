/** The Road, in words. */
import stringWidth from 'string-width';
import type {RoadView, Turn} from '../../../engines/road/road.js';
import {placeName, type SquareKind} from '../../../engines/road/squares.js';
import {listed} from '../../../text/wording.js';

/** One turn: the roll, and what its square did. */
export function describeTurn({face, message}: Turn): string {
	return face ? `Rolled ${face}. ${message}` : message;
}

/** Where the special squares are. */
export function describeRoad({squares}: RoadView): string {
	const where = (kind: SquareKind): string =>
		listed(squares.flatMap((each, position) => (each === kind ? String(position) : [])));
	return `Reach square ${squares.length - 1} to win. Squares ${where('obstacle')} block you. Squares ${where('back-to-start')} send you back to the start.`;
}

/** Where everyone is. */
export function describePlaces({players}: RoadView): string {
	return `${listed(players.map(({name, score}) => `${name} is on ${placeName(score)}`))}.`;
}

/** A one-cell label for each token: initials if they tell everyone apart, or else numbers. */
export function tokenLabels({players}: RoadView): string[] {
	const initials = players.map(({name}) => [...name][0]?.toUpperCase() ?? '');
	const areClear = new Set(initials).size === initials.length && initials.every(initial => stringWidth(initial) === 1);
	return areClear ? initials : initials.map((_, seat) => String(seat + 1));
}
