/** A person, who outlasts any one connection. */
import {isDeepStrictEqual} from 'node:util';
import type {Who} from '../results/results.js';
import type {Room} from './room.js';
import type {RoomView} from './room-view.js';

/** What a member's terminal can be asked to do. */
export type Line = Readonly<{
	/** Whether the terminal answers in time. */
	ping(timeoutMs: number): Promise<boolean>;
	/** Ignores keys until the typing has stopped. */
	hush(): void;
	hangUp(message: string): void;
}>;

/** Hears that a member has something new to see, and whether their own key caused it. */
type Watcher = (isOwnDoing: boolean) => void;

/** Someone at the menu or in a room. While they are away they have no `line`. */
export class Member {
	name: string;
	line: Line | undefined;
	room: Room | undefined;
	/** What they see of their room. It is the same object until something in it changes. */
	view: RoomView | undefined;
	lastKeyAtMs = performance.now();
	readonly #watchers = new Set<Watcher>();
	readonly #newsWatchers = new Set<() => void>();
	readonly #heard = new Set<string>();
	#news: readonly string[] = [];

	/** `signedInAs` is who they were when they first arrived, by which they are known when they return. */
	constructor(
		readonly id: number,
		readonly signedInAs: Who,
	) {
		this.name = signedInAs.name;
	}

	/** Whose results theirs are. */
	get who(): Who {
		return {name: this.name, key: this.signedInAs.key};
	}

	/** Tells a watcher of each change. Gives the way to stop. */
	watch(watcher: Watcher): () => void {
		this.#watchers.add(watcher);
		return () => this.#watchers.delete(watcher);
	}

	/** Tells a watcher when there is news to take. Gives the way to stop. */
	watchNews(watcher: () => void): () => void {
		this.#newsWatchers.add(watcher);
		return () => this.#newsWatchers.delete(watcher);
	}

	/** Looks at the room again. Their terminal redraws only if what they can see has changed. */
	refresh(isOwnDoing = false): void {
		const view = this.room?.viewFor(this);
		if (isDeepStrictEqual(view, this.view)) return;
		this.view = view;
		for (const watcher of this.#watchers) watcher(isOwnDoing);
	}

	/** Gives them a line of news, such as that a player is back. */
	tell(news: string): void {
		if (!this.line) return;
		this.#news = [...this.#news, news].slice(-5);
		for (const watcher of this.#newsWatchers) watcher();
	}

	/** Gives them news, if there is any and they have not had it before. */
	tellOnce(news: string | undefined): void {
		if (!news || !this.line || this.#heard.has(news)) return;
		this.#heard.add(news);
		this.tell(news);
	}

	/** Hands over the news that has not yet been shown. */
	takeNews(): readonly string[] {
		const news = this.#news;
		this.#news = [];
		return news;
	}
}
