/** A lesson, in words. */
import type {Standing} from '../../../engines/standings.js';
import type {RoomView} from '../../../rooms/view.js';
import {listed, ordinal, pounds} from '../../../text/wording.js';
import type {Visit} from '../../visit.js';
import {joinLine} from '../room-words.js';

/** The line that joins a lesson, in the pieces that it may be broken into. */
export function joinPieces({invitation, menu: {address}}: Visit, {code = ''}: RoomView): readonly string[] {
	return invitation?.line ?? (address ? joinLine(address, code).split(/ (?=NAME@|join )/) : [code]);
}

/** `1st Ann £5,000, 2nd Bo £4,000 and 3 more`, naming at most `most`. */
export function leaderWords(leaders: readonly Standing[], most: number): string {
	const named = leaders.slice(0, most).map(({place, name, money}) => `${ordinal(place)} ${name} ${pounds(money)}`);
	return listed(leaders.length > most ? [...named, `${leaders.length - most} more`] : named);
}
