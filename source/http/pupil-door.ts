/** The door that leads to a pupil's own list: their personal code once for each phone, and then their homework. */

import {type Position, SignedInPupil} from '../hosting/signed-in-pupil.js';
import type {Sittings} from '../hosting/sittings.js';
import {StudyingPupil} from '../hosting/studying-pupil.js';
import type {Field} from '../phone/messages.js';
import type {Pupil} from '../results/classes.js';
import {isHomeworkCode} from '../results/homework.js';
import type {Results} from '../results/results.js';
import {Problem} from '../text/problem.js';
import type {Caller, Door, Handset} from './door.js';

/** Where a phone had got to, at which address and when, and the serial of its last command. */
type Memory = Partial<Readonly<{place: string; position: Position; atMs: number; serial: number}>>;

/** A phone that comes back later than this starts where its address leads. */
const keptMs = 60 * 60_000;

/** The last part of the list's address. */
const listPlace = 'homework';

const codeField: Field = {name: 'pupil', label: 'Your own code, from your slip', kind: 'code', longest: 20};

/** A signed-in phone, as one socket holds it. */
function handsetFor(results: Results, {place, proof, line}: Caller, owner: Pupil, sittings?: Sittings): Handset {
	const {pupils} = results;
	const pupil = new SignedInPupil(results, owner);
	const work = sittings ? new StudyingPupil(pupil, owner, sittings) : pupil;
	const memory: Memory = JSON.parse(pupils.memoryOf(proof) ?? '{}');
	let {serial: taken = 0} = memory;
	let news: string | undefined;
	if (memory.place === place && Date.now() < (memory.atMs ?? 0) + keptMs) pupil.position = memory.position ?? {};
	else if (isHomeworkCode(place)) news = pupil.send({type: 'open', code: place});

	return {
		screen() {
			try {
				return {...work.onPhone(), isSignedIn: true};
			} catch (error) {
				if (!(error instanceof Problem)) throw error;
				line.hangUp(error.message);
				return undefined;
			}
		},
		clockMs: () => 0,
		taken: () => taken,
		send(command, serial) {
			// Signing out in another tab signs this one out too.
			if (pupils.onDevice(proof)?.id !== owner.id) return void line.hangUp('You have been signed out.');
			const refusal = work.send(command);
			if (!refusal) {
				taken = serial;
				const kept: Memory = {place, position: pupil.position, atMs: Date.now(), serial};
				pupils.keepMemory(proof, JSON.stringify(kept));
			}

			line.redraw();
			return refusal;
		},
		subscribe: () => news && line.tell(news),
		leave() {
			pupils.rememberDevice(proof, undefined);
			if (pupils.onDevice(proof)) throw new Problem('You could not be signed out. Try again, or tell your teacher.');
			line.hangUp('You have signed out.');
		},
		drop() {},
	};
}

/** Makes the door, with study if there are `sittings`. It looks the same whatever the address, so nothing is learned without a personal code. */
export function pupilDoor(results: Results, sittings?: Sittings): Door {
	const {pupils} = results;
	return {
		knows: proof => pupils.onDevice(proof) !== undefined,
		resume(caller) {
			const owner = pupils.onDevice(caller.proof);
			return owner && handsetFor(results, caller, owner, sittings);
		},
		form: () => ({title: 'Homework', fields: [codeField], button: 'Sign in'}),
		enter(caller, fields) {
			const found = results.signIn(fields.pupil ?? '', {address: caller.address, connection: caller.line});
			if ('refused' in found) throw new Problem(found.refused);
			pupils.rememberDevice(caller.proof, found.pupil);
			if (!pupils.onDevice(caller.proof))
				throw new Problem('Nothing can be saved just now. Try again later, or tell your teacher.');
			return handsetFor(results, caller, found.pupil, sittings);
		},
	};
}

/** One door for a server that has rooms as well. The address says which is meant, and the rooms' form links to the other. */
export function besideRooms(pupils: Door, rooms: Door): Door {
	const doorAt = (place: string): Door => (place.toLowerCase() === listPlace || isHomeworkCode(place) ? pupils : rooms);
	return {
		knows: proof => rooms.knows(proof) || pupils.knows(proof),
		resume: caller => doorAt(caller.place).resume(caller),
		form(place, proof) {
			const link = place === '' ? {label: 'Homework', place: listPlace} : undefined;
			return {...doorAt(place).form(place, proof), link};
		},
		enter(caller, fields) {
			if (isHomeworkCode(fields.code ?? '')) throw new Problem('That is a code for homework. Press Homework, below.');
			return doorAt(caller.place).enter(caller, fields);
		},
	};
}
