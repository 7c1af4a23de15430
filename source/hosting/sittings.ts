/** The study that signed-in pupils have under way. A pupil has one sitting, which outlasts a socket and is shared by their phones. */
import {randomUUID} from 'node:crypto';
import type {Pupil} from '../results/classes.js';
import {pupilIdentity} from '../results/players.js';
import {readingFor} from '../rooms/library.js';
import {defaultSettings} from '../rooms/settings.js';
import {cleanName} from '../text/names.js';
import type {Client} from './client.js';
import type {OpenRooms} from './open-rooms.js';

/** One pack or, with none named, all the questions; and which way round it is asked. */
export type Deck = Readonly<{pack?: string; isReversed: boolean}>;

/** A private room of study. Each move names its `id`, so that one from an old screen cannot land in another. */
export type Sitting = Readonly<{id: string; deck: Deck; client: Client}>;

/** A sitting that is left alone this long is closed. Its grades are already saved. */
const keptMs = 30 * 60_000;
/** With more packs than this, they are one deck. */
const mostPacks = 24;

/** Opens, finds and closes sittings with a server's questions. */
export class Sittings {
	/** The packs to choose from. There are none if the questions are one deck. */
	readonly packs: readonly string[];
	/** Whether the questions may have two sides, as no built-in one does. */
	readonly canReverse: boolean;
	readonly #rooms: OpenRooms;
	readonly #open = new Map<number, Sitting & {timer: NodeJS.Timeout}>();

	constructor(rooms: OpenRooms) {
		const {packs, skills} = readingFor(rooms.library, defaultSettings('study')).bank;
		const names = [...packs.keys()].filter(name => name !== undefined);
		const isOneDeck = packs.has(undefined) || names.length < 2 || names.length > mostPacks;
		this.packs = isOneDeck ? [] : [...names, ...(skills.length > 0 ? ['maths'] : [])];
		this.canReverse = rooms.library.fingerprint !== undefined;
		this.#rooms = rooms;
	}

	/** A pupil's sitting, which is then kept for a while longer. */
	of({id}: Pupil): Sitting | undefined {
		this.#open.get(id)?.timer.refresh();
		return this.#open.get(id);
	}

	/** Starts a sitting in place of any other, as that pupil and never as their name. */
	open(pupil: Pupil, deck: Deck): void {
		this.close(pupil);
		const {pack, isReversed} = deck;
		const name = cleanName(pupil.name);
		const client = this.#rooms.newClient(pupilIdentity({...pupil, name}));
		const usual = defaultSettings('study');
		const options = {...usual.options, isReversed};
		this.#rooms.play(client, {...usual, names: [name], topics: pack === undefined ? [] : [pack], options});
		const timer = setTimeout(() => this.close(pupil), keptMs).unref();
		this.#open.set(pupil.id, {id: randomUUID(), deck, client, timer});
	}

	/** Why grades are not being saved, if they are not. */
	trouble(): string | undefined {
		return this.#rooms.results.trouble();
	}

	close({id}: Pupil): void {
		const sitting = this.#open.get(id);
		clearTimeout(sitting?.timer);
		sitting?.client.send({type: 'leave'});
		this.#open.delete(id);
	}
}
