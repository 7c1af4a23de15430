/** Everything that one process hosts: its questions, its results, its rooms and the people in them. */
import {randomInt} from 'node:crypto';
import type {Results} from '../results/results.js';
import type {Library} from '../rooms/library.js';
import type {Settings} from '../rooms/settings.js';
import {Problem} from '../text/problem.js';
import {ClassRoom} from './class-room.js';
import type {Member} from './member.js';
import {Room} from './room.js';

/** Where players point `ssh`. */
export type Address = Readonly<{host: string; port: number}>;

const mostRooms = 200;
/** With no vowels, a code spells no word. */
const consonants = 'BCDFGHJKLMNPQRSTVWXZ';

/** The line that joins a room. */
export function joinLine({host, port}: Address, code: string): string {
	return `ssh -t -p ${port} NAME@${host} join ${code}`;
}

/** Rooms belong to the process, so that they outlast any one terminal. */
export class Venue {
	/** Set once a server is listening. Without it there are only private games. */
	address: Address | undefined;
	readonly #rooms = new Set<Room>();

	constructor(
		/** A local player can open another file from the menu. */
		public library: Library,
		readonly results: Results,
	) {}

	/** Starts a private game, whose seats are all this member's. */
	play(member: Member, settings: Settings): void {
		this.#open(member, settings).start(member);
	}

	/** Opens a room that others can join by its code. Throws a `Problem` if there are too many. */
	host(member: Member, settings: Settings): Room {
		const codes = [...this.#rooms].flatMap(({code}) => code ?? []);
		if (codes.length >= mostRooms)
			throw new Problem(`This server already has ${mostRooms} rooms open. Join one, or try later.`);
		let code: string;
		do code = Array.from({length: 4}, () => consonants[randomInt(consonants.length)]).join('');
		while (codes.includes(code));

		const room = this.#open(member, settings, code);
		room.refresh(member);
		return room;
	}

	/** Joins the room with a code, typed in any case. Throws a `Problem` that says why not. */
	join(member: Member, code: string): void {
		const wanted = code.trim().toUpperCase();
		const room = [...this.#rooms].find(other => other.code === wanted);
		if (!room) throw new Problem(`There is no room ${wanted}. Check the four letters on the host's screen.`);
		room.roster.join(member);
	}

	/** Everyone who has a place in a room, whether or not they are connected. */
	seated(): Member[] {
		return [...this.#rooms].flatMap(({roster}) => roster.members);
	}

	/** Ends every game, and closes the results. */
	close(): void {
		for (const room of this.#rooms) room.close('The server has stopped.');
		this.results.close();
	}

	#open(member: Member, settings: Settings, code?: string): Room {
		const {library, results} = this;
		const Kind = settings.game === 'class' ? ClassRoom : Room;
		const room = new Kind(member, {settings, library, results, code, onClose: closed => this.#rooms.delete(closed)});
		this.#rooms.add(room);
		return room;
	}
}
