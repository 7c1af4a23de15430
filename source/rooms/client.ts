/** All that a screen holds of a room. */
import type {Command} from './commands.js';
import type {RoomView} from './view.js';

/** A room's view, and for its host, why results are not being saved. */
export type ClientView = RoomView & Readonly<{warning?: string}>;

/** What a client is told: that its view has changed, and whether by its own doing, or that there is news to take. */
export type ToClient = Readonly<{type: 'view'; isOwnDoing: boolean} | {type: 'news'}>;

/** One person's way into whichever room they are in. */
export type RoomClient = {
	/** The same object until something in it changes. Outside any room there is none. */
	view(): ClientView | undefined;
	/** The round's clock, which deadlines are on. */
	clockMs(): number;
	/** Gives the way to stop. */
	subscribe(listener: (message: ToClient) => void): () => void;
	/** Hands over the lines that have not yet been shown, such as that a player is back. */
	takeNews(): readonly string[];
	/** Says whether the room took the command. */
	send(command: Command): boolean;
};
