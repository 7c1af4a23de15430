/** Who may come into a room. */
import {isSameName} from '../text/names.js';
import {isLesson, type Room} from './room.js';

/** How many a room holds besides its host. In a lesson, that is how many may be at terminals. */
const mostGuests = 100;
const mostPupils = 1000;

/** Why someone may not come in, if they may not. */
export function reasonToRefuse(
	room: Room,
	name: string,
	key: string | undefined,
	isPhone: boolean,
): string | undefined {
	if (room.removed.some(other => other.key === key && isSameName(other.name, name))) {
		return 'The host has removed you from that room.';
	}

	if (room.isLocked) return 'That room is locked. Ask its host to unlock it.';
	const guests = [...room.people.values()].filter(({id}) => id !== room.host);
	const full = `That room is full: it holds its host and ${mostGuests} others.`;
	if (!isLesson(room)) return guests.length >= mostGuests ? full : undefined;

	// A terminal that is away takes no room, since many never come back. A phone that is away is only asleep.
	const pupils = guests.filter(({isAway, proof}) => proof || !isAway);
	if (pupils.length >= mostPupils) return `That lesson is full: it holds ${mostPupils.toLocaleString('en')} pupils.`;
	return !isPhone && pupils.filter(({proof}) => !proof).length >= mostGuests ? full : undefined;
}
