/** The door that leads to a pupil's own list: their personal code once for each phone, and then their homework. */

import {type Position, SignedInPupil} from '../hosting/signed-in-pupil.js';
import type {Field} from '../phone/messages.js';
import {addDevice, type Device, deviceWith, keepForDevice, removeDevice} from '../results/devices.js';
import {isHomeworkCode} from '../results/homework.js';
import type {Results} from '../results/results.js';
import {Problem} from '../text/problem.js';
import type {Caller, Door, Handset} from './door.js';
import {type RoomsBehindDoor, roomDoor} from './room-door.js';
import {serveDoor, type WebOptions, type WebServer} from './serve-door.js';

/** Where a phone had got to, at which address and when, and the serial of its last command. */
type Memory = Partial<Readonly<{place: string; position: Position; atMs: number; serial: number}>>;

/** A phone that comes back later than this starts where its address leads. */
const keptMs = 60 * 60_000;

/** The last part of the list's address. */
const listPlace = 'homework';

const codeField: Field = {name: 'pupil', label: 'Your own code, from your slip', kind: 'code', longest: 20};

/** A signed-in phone, as one socket holds it. */
function handsetFor(results: Results, {place, proof, line}: Caller, device: Device): Handset {
	const pupil = new SignedInPupil(results, device.pupil);
	const memory: Memory = JSON.parse(device.memory || '{}');
	let {serial: taken = 0} = memory;
	let news: string | undefined;
	if (memory.place === place && Date.now() < (memory.atMs ?? 0) + keptMs) pupil.position = memory.position ?? {};
	else if (isHomeworkCode(place)) news = pupil.send({type: 'open', code: place});

	/** Signing out in another tab signs this one out too. */
	const isSignedOut = (): boolean => results.read(database => !deviceWith(database, proof)) ?? false;

	return {
		screen() {
			try {
				return {...pupil.onPhone(), isSignedIn: true};
			} catch (error) {
				if (!(error instanceof Problem)) throw error;
				line.hangUp(error.message);
				return undefined;
			}
		},
		clockMs: () => 0,
		taken: () => taken,
		send(command, serial) {
			if (isSignedOut()) return void line.hangUp('You have been signed out.');
			const refusal = pupil.send(command);
			if (!refusal) {
				taken = serial;
				const kept: Memory = {place, position: pupil.position, atMs: Date.now(), serial};
				results.attempt(database => keepForDevice(database, proof, JSON.stringify(kept)));
			}

			line.redraw();
			return refusal;
		},
		subscribe: () => news && line.tell(news),
		leave() {
			const isGone = results.attempt(database => removeDevice(database, proof) ?? true);
			if (!isGone) throw new Problem('You could not be signed out. Try again, or tell your teacher.');
			line.hangUp('You have signed out.');
		},
		drop() {},
	};
}

/** Makes the door. It looks the same whatever the address, so nothing is learned without a personal code. */
function pupilDoor(results: Results): Door {
	const find = (proof: string): Device | undefined => results.read(database => deviceWith(database, proof));
	return {
		knows: proof => find(proof) !== undefined,
		resume(caller) {
			const device = find(caller.proof);
			return device && handsetFor(results, caller, device);
		},
		form: () => ({title: 'Homework', fields: [codeField], button: 'Sign in'}),
		enter(caller, fields) {
			const found = results.signIn(fields.pupil ?? '', {address: caller.address, connection: caller.line});
			if ('refused' in found) throw new Problem(found.refused);
			const isKept = results.attempt(database => addDevice(database, caller.proof, found.pupil) ?? true);
			if (!isKept) throw new Problem('Nothing can be saved just now. Try again later, or tell your teacher.');
			return handsetFor(results, caller, {pupil: found.pupil, memory: ''});
		},
	};
}

/** One door for a server that has rooms as well. The address says which is meant, and the rooms' form links to the other. */
function besideRooms(pupils: Door, rooms: Door): Door {
	const doorAt = (place: string): Door => (place.toLowerCase() === listPlace || isHomeworkCode(place) ? pupils : rooms);
	return {
		knows: proof => rooms.knows(proof) || pupils.knows(proof),
		resume: caller => doorAt(caller.place).resume(caller),
		form(place, ...rest) {
			const link = place === '' ? {label: 'Homework', place: listPlace} : undefined;
			return {...doorAt(place).form(place, ...rest), link};
		},
		enter(caller, fields) {
			if (isHomeworkCode(fields.code ?? '')) throw new Problem('That is a code for homework. Press Homework, below.');
			return doorAt(caller.place).enter(caller, fields);
		},
	};
}

/** Serves the page of `serve`: homework, and rooms unless it is `homeworkOnly`. */
export function startPupilServer(options: WebOptions & RoomsBehindDoor & {homeworkOnly?: boolean}): Promise<WebServer> {
	const pupils = pupilDoor(options.rooms.results);
	return serveDoor(options.homeworkOnly ? pupils : besideRooms(pupils, roomDoor(options)), options);
}
