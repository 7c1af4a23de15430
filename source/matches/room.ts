/** People who play round after round together. One terminal playing alone is simply a room that nobody can join. */
import {randomInt} from 'node:crypto';
import type {GameEvent, Move, Seat} from '../engines/engine.js';
import type {Results, Who} from '../results/results.js';
import {bankFor, type Library} from '../rooms/library.js';
import {defaultName, games, type Settings} from '../rooms/settings.js';
import {distinctNames, isSameName} from '../text/names.js';
import {type Asking, askingFor} from './asking.js';
import type {Round} from './games.js';
import type {Member} from './member.js';
import type {RoomView} from './room-view.js';
import {Roster} from './roster.js';
import {Table} from './table.js';

/** What a room is opened with. Without a code it is private. */
export type RoomOptions = Readonly<{
	settings: Settings;
	library: Library;
	results: Results;
	code?: string;
	onClose(room: Room): void;
}>;

/** The members, the host, and the round being played. Whatever a member may not do is ignored. */
export class Room {
	readonly code: string | undefined;
	readonly roster: Roster;
	settings: Settings;
	protected library: Library;
	protected pack: string;
	protected asking: Asking;
	protected table: Table | undefined;
	protected round = 0;
	readonly #options: RoomOptions;
	/** The questions of earlier rounds, longest ago first. */
	#seen: readonly string[] = [];

	constructor(host: Member, options: RoomOptions) {
		this.#options = options;
		({code: this.code, settings: this.settings, library: this.library} = options);
		this.pack = bankFor(this.library, this.settings).name;
		this.asking = askingFor(this.library, this.settings);
		this.roster = new Roster(this, host);
	}

	/** Whether the room is a lesson, where the host is a teacher: the role never passes, and nobody is idle. */
	get isLesson(): boolean {
		return this.settings.game === 'class';
	}

	/** Whether a round has begun and not ended. */
	get isPlaying(): boolean {
		return this.table?.publicView.isOver === false;
	}

	/** The clock of the round, in milliseconds. */
	now(): number {
		return this.table?.match.now() ?? 0;
	}

	/** Starts the first round, or the next. */
	start(by: Member): void {
		if (by !== this.roster.host || this.isPlaying) return;
		const sitters = this.sitters();
		const place = this.code ? {room: this.code, round: this.round + 1} : {};
		const audience = {
			hear: (event: GameEvent) => this.hear(event),
			changed: () => this.refresh(),
			failed: () => this.close('Something went wrong, and the game has ended.'),
		};
		this.table = new Table(this.nextRound(sitters), sitters, place, audience);
		this.round++;
		this.giveNotice();
		this.refresh(by);
	}

	/** Makes a move for one of a member's seats. */
	move(by: Member, seat: Seat, move: Move): void {
		const {table} = this;
		if (!table || !this.seatsOf(by).includes(seat)) return;
		table.match.dispatch({...move, seat});
		if (table.borrowed !== undefined && table.publicView.turn !== table.borrowed) table.borrowed = undefined;
		this.refresh(by);
	}

	/** Stops the clock for everyone, or starts it again. */
	setPaused(by: Member, isPaused: boolean): void {
		if (by !== this.roster.host) return;
		if (isPaused) this.table?.match.pause();
		else this.table?.match.resume();
		this.refresh(by);
	}

	/** Lets the host play or skip the turn of someone who is keeping the rest waiting. */
	takeTurn(by: Member, how: 'play' | 'skip'): void {
		const seat = this.table?.publicView.turn;
		if (by !== this.roster.host || !this.table || seat === undefined) return;
		this.table.borrowed = seat;
		this.setPaused(by, false);
		if (how === 'skip') this.move(by, seat, {type: 'skip'});
	}

	/** Sends everyone back to the menu. */
	close(news: string): void {
		this.table?.match.stop();
		this.roster.clear(news);
		this.#options.onClose(this);
	}

	/** Has everyone who is here look again. The member who caused the change goes first. */
	refresh(by?: Member): void {
		by?.refresh(true);
		for (const member of this.roster.members) if (member !== by && member.line) member.refresh();
	}

	/** What one member sees. */
	viewFor(member: Member): RoomView {
		const {table, roster} = this;
		return {
			...this.commonView(),
			isHost: member === roster.host,
			people: roster.peopleFor(member),
			names: table?.names ?? [],
			mine: this.seatsOf(member),
			missing: this.#missing(),
			game: table?.match.view(table.viewerFor(member)),
			isPersonalBest: table?.score.isPersonalBest() ?? false,
		};
	}

	/** What is the same for everyone in the room. */
	protected commonView(): Pick<RoomView, 'code' | 'settings' | 'pack' | 'asking' | 'round' | 'isPaused'> {
		const {code, settings, pack, asking, round, table} = this;
		return {code, settings, pack, asking, round, isPaused: table?.match.isPaused() ?? false};
	}

	/** The members who get a seat of their own in the next round. */
	protected sitters(): readonly Member[] {
		return this.code ? this.roster.members.filter(({line}) => line).slice(0, games[this.settings.game].most) : [];
	}

	/** Says, once, that some questions were skipped. */
	protected giveNotice(): void {
		if (this.settings.game !== 'road') for (const member of this.roster.members) member.tellOnce(this.library.notice);
	}

	/** The seats that a member may act for. */
	protected seatsOf(member: Member): Seat[] {
		return this.table?.seatsOf(member, member === this.roster.host, this.#missing()) ?? [];
	}

	/** Puts together the next round. A seeded game ignores stored results, so that its seed replays it exactly. */
	protected nextRound(sitters: readonly Member[]): Round {
		const {settings, library} = this;
		const {results} = this.#options;
		const players = this.#players(sitters);
		const dealt = new Set(this.table?.match.dealt());
		this.#seen = [...this.#seen.filter(id => !dealt.has(id)), ...dealt];
		const stored = settings.seed === undefined && settings.game !== 'road' ? results.seenBy(players) : [];
		const seed = settings.seed === undefined ? randomInt(2 ** 32) : settings.seed + this.round;
		return {settings, library, results, players, seed, seen: [...stored, ...this.#seen], isShared: Boolean(this.code)};
	}

	/** Guards the keys when a clock runs out, and owns up if results cannot be saved. */
	protected hear(event: GameEvent): void {
		const {roster} = this;
		if (event.type !== 'time-up') {
			// A player's misses will be lacking from their review, so they are told too. A class has its projector.
			const trouble = this.#options.results.trouble();
			const players = this.isLesson ? [] : (this.table?.sitters ?? []);
			if (trouble) for (const member of [roster.host, ...players]) member.tellOnce(trouble);
			return;
		}

		const {seat} = event;
		const owners = seat === undefined ? roster.members : [this.table?.sitters[seat]];
		// The host may have been typing for that seat.
		const standIn = seat !== undefined && this.seatsOf(roster.host).includes(seat) ? roster.host : undefined;
		for (const member of [...owners, standIn]) member?.line?.hush();
	}

	/** Who is in each seat: the sitters, then the names given at the host's keyboard, then defaults. */
	#players(sitters: readonly Member[]): Who[] {
		const {game, names} = this.settings;
		const {host} = this.roster;
		const given = this.code ? sitters.map(({name}) => name) : names;
		const length = Math.max(given.length, games[game].fewest);
		return distinctNames(Array.from({length}, (_, seat) => given[seat] ?? defaultName(game, seat))).map(
			(name, seat) => sitters[seat]?.who ?? (isSameName(name, host.name) ? {...host.who, name} : {name}),
		);
	}

	#missing(): Seat[] {
		return this.table?.missing(member => member.room === this && member.line !== undefined) ?? [];
	}
}
