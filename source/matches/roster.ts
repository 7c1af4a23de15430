/** Who is in a room: joining, leaving, dropping out, coming back, and who is host. */
import type {Who} from '../results/results.js';
import {cleanName, freeName, isSameName} from '../text/names.js';
import {Problem} from '../text/problem.js';
import type {Member} from './member.js';
import type {Room} from './room.js';
import type {Person} from './room-view.js';

/** A host and a hundred others. */
const mostMembers = 101;

/** What pupils are told, however their teacher ends the lesson. */
export const lessonFarewell = 'The lesson is over. Thanks for playing!';

/** The members of one room, in the order that they arrived. */
export class Roster {
	members: readonly Member[];
	/** A locked room lets nobody new in. */
	isLocked = false;
	readonly #room: Room;
	readonly #removed: Who[] = [];

	constructor(
		room: Room,
		public host: Member,
	) {
		this.#room = room;
		this.members = [host];
		host.room = room;
	}

	/** Lets a member in, under a name that nobody here has. Throws a `Problem` that says why not. */
	join(member: Member): void {
		const {name, key} = member.who;
		if (this.#removed.some(who => (key ? who.key === key : !who.key) && isSameName(who.name, name))) {
			throw new Problem('The host has removed you from that room.');
		}

		if (this.isLocked) throw new Problem('That room is locked. Ask its host to unlock it.');
		if (this.members.length >= mostMembers)
			throw new Problem(`That room is full: it holds its host and ${mostMembers - 1} others.`);
		// Two Sams who arrive together are both numbered Sam 2 on the way in. The later one is Sam 3, not Sam 2 2.
		const {name: given} = member.signedInAs;
		const isRenumbered = this.#freeName(name, member) !== name && given.startsWith(name.replace(/ \d+$/, ''));
		member.name = this.#freeName(isRenumbered ? given : name, member);
		member.room = this.#room;
		this.members = [...this.members, member];
		this.#settle(member);
	}

	/** Changes a member's name, between rounds. */
	rename(member: Member, name: string): void {
		if (this.#room.isPlaying) return;
		member.name = this.#freeName(cleanName(name, member.name), member);
		this.#room.refresh(member);
	}

	/** Lets a member go for good. The room closes behind the last one, or behind a teacher. */
	leave(member: Member, news = `${member.name} has left.`): void {
		if (!this.members.includes(member)) return;
		this.members = this.members.filter(other => other !== member);
		member.room = undefined;
		member.refresh(true);
		if (this.members.length === 0 || (member === this.host && this.#room.isLesson)) {
			this.#room.close(lessonFarewell);
			return;
		}

		const wasHost = member === this.host;
		this.#settle();
		// A host leaves from the pause screen. Play goes on without them, if anyone is here to play.
		if (wasHost) this.#room.setPaused(this.host, !this.host.line);
		if (this.#room.isPlaying) this.host.tell(news);
	}

	/** The host sends someone out, and they cannot join again under that name. */
	remove(by: Member, id: number): void {
		const member = this.members.find(other => other.id === id);
		if (by !== this.host || !member || member === by) return;
		// `Sam 2` signed in as Sam, and removing them must not bar the first Sam.
		const isShared = this.members.some(other => other !== member && isSameName(other.name, member.signedInAs.name));
		this.#removed.push(member.who, ...(isShared ? [] : [member.signedInAs]));
		member.tell('The host has removed you from the room.');
		this.leave(member, `${member.name} has been removed.`);
		this.#room.refresh(by);
	}

	/** A member's line has gone, and their seat is held. With nobody left to play, the game waits. */
	dropped(member: Member): void {
		if (this.members.every(({line}) => !line)) this.#room.setPaused(this.host, true);
		this.#settle();
		this.host.tell(`${member.name} has dropped out.`);
	}

	/** A member is back in their seat. A private game waits for them to resume it. */
	returned(member: Member): void {
		if (!this.#room.code) this.#room.setPaused(member, true);
		this.#settle(member);
		this.host.tell(member === this.host ? `Welcome back, ${member.name}.` : `${member.name} is back.`);
	}

	/** Empties the room. */
	clear(news: string): void {
		for (const member of this.members) {
			member.room = undefined;
			member.tell(news);
			member.refresh();
		}

		this.members = [];
	}

	/** Everyone, as one member sees them. */
	peopleFor(viewer: Member): Person[] {
		return this.members.map(member => {
			const {id, name, line} = member;
			return {id, name, isHost: member === this.host, isYou: member === viewer, isAway: !line};
		});
	}

	#freeName(name: string, member: Member): string {
		return freeName(
			name,
			this.members.filter(other => other !== member).map(other => other.name),
		);
	}

	/** Passes the host's role on if they are not here, and shows everyone the change. */
	#settle(by?: Member): void {
		const isInRoom = this.members.includes(this.host);
		const heir = this.members.find(({line}) => line) ?? (isInRoom ? undefined : this.members[0]);
		if (heir && !(isInRoom && this.host.line) && !this.#room.isLesson) {
			this.host = heir;
			heir.tell('You are now the host.');
		}

		this.#room.refresh(by);
	}
}
