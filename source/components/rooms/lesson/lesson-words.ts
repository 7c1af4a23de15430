/** A lesson, in words. */
import type {Standing} from '../../../engines/standings.js';
import type {OwnStanding, ProjectedRound, TeacherLesson} from '../../../matches/class-view.js';
import type {RoomView} from '../../../matches/room-view.js';
import {joinLine, type Venue} from '../../../matches/venue.js';
import {games} from '../../../rooms/settings.js';
import {listed, ordinal, pounds} from '../../../text/wording.js';

/** What the title bar says. */
export const {title} = games.class;

/** The title bar during a round, and after it. */
export const roundTitle = ({round}: RoomView): string => `${title} · Round ${round}`;

/** The line that joins a lesson, in the pieces that it may be broken into. */
export function joinPieces({invitation}: TeacherLesson, {address}: Venue, {code = ''}: RoomView): readonly string[] {
	return invitation?.line ?? (address ? joinLine(address, code).split(/ (?=NAME@|join )/) : [code]);
}

/** `joint 3rd of 28`. */
export function placeWords({place, isShared, among}: OwnStanding): string {
	return `${isShared ? 'joint ' : ''}${ordinal(place)} of ${among}`;
}

/** A pupil's own total over all rounds, and its place. */
export function totalPlaceWords(overall: OwnStanding): string {
	return `In all: ${pounds(overall.money)}, ${placeWords(overall)}.`;
}

/** `1st Ann £5,000, 2nd Bo £4,000 and 3 more`, naming at most `most`. */
export function leaderWords(leaders: readonly Standing[], most: number): string {
	const named = leaders.slice(0, most).map(({place, name, money}) => `${ordinal(place)} ${name} ${pounds(money)}`);
	return listed(leaders.length > most ? [...named, `${leaders.length - most} more`] : named);
}

/** The class's total, against its last round. */
export function totalWords({classTotal, lastClassTotal}: ProjectedRound): string {
	const built = `The class built ${pounds(classTotal)}`;
	if (lastClassTotal === undefined) return `${built}.`;
	if (lastClassTotal === classTotal) return `${built}, the same as last round.`;
	const gap = pounds(Math.abs(classTotal - lastClassTotal));
	return classTotal > lastClassTotal
		? `${built}: ${gap} more than last round!`
		: `${built}: ${gap} short of last round.`;
}
