/** The Road, in words. */
import stringWidth from 'string-width';
import {placeName, type SquareKind} from '../../../engines/road/squares.js';
import type {RoadView} from '../../../engines/road/view.js';
import {listed} from '../../../text/wording.js';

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

/** A one-cell label for each token: the player's initial if it is theirs alone, or else their number. */
export function tokenLabels({players}: RoadView): string[] {
	const initials = players.map(({name}) => [...name][0]?.toUpperCase() ?? '');
	const isClear = (initial: string): boolean =>
		/^\p{L}$/u.test(initial) &&
		stringWidth(initial) === 1 &&
		initials.indexOf(initial) === initials.lastIndexOf(initial);
	return initials.map((initial, seat) => (isClear(initial) ? initial : String(seat + 1)));
}
