/** All that a screen holds of a room. */
import type {Command} from './commands.js';
import type {RoomView} from './view.js';

/** A lesson's class list, which only the teacher's own terminal is given. */
export type ClassView = Readonly<{
	name: string;
	pupils: readonly Readonly<{id: number; name: string; boardName: string; isMissing: boolean}>[];
	/** The people who gave only a name, and whom the teacher has matched each to. */
	withoutCodes: readonly Readonly<{person: number; pupilId?: number}>[];
}>;

/** A room's view, and for its host, why results are not being saved and the class list. */
export type ClientView = RoomView & Readonly<{warning?: string; list?: ClassView}>;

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
