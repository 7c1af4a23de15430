/** The host's ways of sending people out. */
import {folded} from '../text/clean.js';
import type {Emit} from './entry.js';
import {giveUpSeat} from './lesson.js';
import {leave} from './people.js';
import {isLesson, type Person, type PersonId, type Room} from './room.js';
import {settleStandings} from './totals.js';

/** The host sends someone out, and they cannot join again under that name. */
export function remove(room: Room, person: Person, emit: Emit): Room {
	const {id, name, signedInAs} = person;
	// `Sam 2` signed in as Sam, and removing them must not bar the first Sam.
	const firstName = folded(signedInAs.name);
	const isShared = [...room.people.values()].some(other => other.id !== id && other.foldedName === firstName);
	const removed = [...room.removed, {name, key: signedInAs.key}, ...(isShared ? [] : [signedInAs])];
	emit({type: 'news', to: id, text: 'The host has removed you from the room.'});
	return leave({...room, removed}, person, emit, `${name} has been removed.`);
}

/** Locks the room, and sends out everyone who came after someone. They are not barred, as some may only have been late. */
export function lockAfter(before: Room, last: PersonId, emit: Emit): Room {
	const everyone = [...before.people.values()];
	// Someone who has just left, or has been forgotten, still has a number that says when they came.
	const index = everyone.findIndex(({id}) => id === last);
	const later = everyone.filter(({id}, place) => id !== before.host && (index < 0 ? id > last : place > index));
	const people = new Map(before.people);
	for (const {id} of later) people.delete(id);
	let room: Room = {...before, people, isLocked: true};
	for (const person of later) {
		emit({type: 'news', to: person.id, text: 'The host has locked the room, and removed those who came last.'});
		emit({type: 'left', person: person.id});
		if (isLesson(room)) room = giveUpSeat(room, person, emit);
	}

	emit({type: 'news', to: room.host, text: `The room is locked. Removed: ${later.length}.`});
	return settleStandings(room, emit);
}
