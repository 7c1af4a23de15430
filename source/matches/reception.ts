/** Meets each connection: gives a returning player their seat back, holds the seats of those who drop, and sends the idle home. */
import type {Who} from '../results/results.js';
import {freeName, isSameName} from '../text/names.js';
import {type Line, Member} from './member.js';
import type {Room} from './room.js';
import type {Venue} from './venue.js';

const minuteMs = 60_000;
const holdMs = 10 * minuteMs;
const idleMs = 30 * minuteMs;
/** A connection that stays silent this long when pinged is taken for dead. */
const silenceMs = 2000;
/** Past this many, the seat that has been held longest is given up. */
const mostHeld = 1000;

/** Pings the members who have no key, and gives the lines that do not answer. */
async function silentAmong(members: readonly Member[]): Promise<Line[]> {
	const lines = members.flatMap(({line, signedInAs}) => (line && !signedInAs.key ? [line] : []));
	const answers = await Promise.all(lines.map(line => line.ping(silenceMs)));
	return lines.filter((_, index) => !answers[index]);
}

/** The comings and goings of one venue. */
export class Reception {
	readonly #venue: Venue;
	/** Each member has one timer: for idling while they are here, and for their seat while they are away. */
	readonly #timers = new Map<Member, NodeJS.Timeout>();
	readonly #away = new Set<Member>();
	#lastId = 0;

	constructor(venue: Venue) {
		this.#venue = venue;
	}

	/** Finds who a connection is. It gets a seat back only in a room that it `wants`, and is otherwise a newcomer. */
	async arrive(who: Who, line: Line, wants: (room: Room) => boolean): Promise<Member> {
		const isClaimed = ({signedInAs, room}: Member): boolean => signedInAs.key === who.key && !!room && wants(room);
		// A key proves who someone is. Without one, a connection that still answers keeps its seat and its name.
		const likeliest = this.#namesakes(who).find(isClaimed);
		const isPlain = who.key || (likeliest && !likeliest.line);
		const silent = isPlain ? [] : await silentAmong(this.#namesakes(who));

		// Look again: during the ping, someone else may have taken the seat, or its game may have closed.
		const namesakes = this.#namesakes(who);
		const isLive = (other: Member): boolean => !who.key && other.line !== undefined && !silent.includes(other.line);
		const returning = namesakes.find(other => isClaimed(other) && !isLive(other));
		const member = returning ?? this.newcomer(who);
		// With no key, only the name tells two people's results apart.
		const taken = namesakes.filter(isLive).map(({name}) => name);
		if (!returning) member.name = freeName(who.name, taken);

		const oldLine = member.line;
		member.line = line;
		member.lastKeyAtMs = performance.now();
		oldLine?.hangUp('You have connected from somewhere else, so this connection has closed.');
		this.#away.delete(member);
		this.#watchForIdling(member, idleMs);
		member.room?.roster.returned(member);
		return member;
	}

	/** Someone who has no seat to come back to. */
	newcomer(who: Who): Member {
		return new Member(++this.#lastId, who);
	}

	/** A connection has ended. The seat is held if the line was lost, or if others are playing on. */
	depart(member: Member, line: Line, wasDropped: boolean): void {
		if (member.line !== line) return;
		member.line = undefined;
		const {room} = member;
		const isMissed = room?.code && (room.isLesson ? member !== room.roster.host : room.isPlaying);
		if (!room || !(wasDropped || isMissed)) {
			this.#release(member);
			return;
		}

		room.roster.dropped(member);
		this.#hold(member);
		const [longestAway] = this.#away;
		if (longestAway && this.#away.size > mostHeld) this.#release(longestAway);
	}

	/** Those with a seat who are, or signed in as, this name. First come those still called it, the latest to play first. */
	#namesakes(who: Who): Member[] {
		const isCalled = ({name}: Who): boolean => isSameName(name, who.name);
		return this.#venue
			.seated()
			.filter(member => isCalled(member) || isCalled(member.signedInAs))
			.sort((one, other) => Number(isCalled(other)) - Number(isCalled(one)) || other.lastKeyAtMs - one.lastKeyAtMs);
	}

	/** Holds a seat for ten minutes, and for longer while a game or a lesson goes on without them. */
	#hold(member: Member): void {
		this.#away.add(member);
		this.#setTimer(member, holdMs, () => {
			const {room} = member;
			if (room?.roster.host.line && (room.isPlaying || room.isLesson)) this.#hold(member);
			else this.#release(member);
		});
	}

	/** Sends a member home once nobody in their room has pressed a key for half an hour. */
	#watchForIdling(member: Member, delayMs: number): void {
		this.#setTimer(member, delayMs, () => {
			const company = member.room?.roster.members ?? [member];
			const lastKeyAtMs = Math.max(...company.map(other => other.lastKeyAtMs));
			const leftMs = member.room?.isLesson ? idleMs : lastKeyAtMs + idleMs - performance.now();
			if (leftMs > 0) this.#watchForIdling(member, leftMs);
			else member.line?.hangUp('Nobody has pressed a key for 30 minutes, so this connection has closed.');
		});
	}

	#setTimer(member: Member, delayMs: number, run: () => void): void {
		clearTimeout(this.#timers.get(member));
		this.#timers.set(member, setTimeout(run, delayMs).unref());
	}

	#release(member: Member): void {
		clearTimeout(this.#timers.get(member));
		this.#timers.delete(member);
		this.#away.delete(member);
		member.room?.roster.leave(member);
	}
}
