/** What one member sees of a room. */
import type {Seat} from '../engines/engine.js';
import type {Settings} from '../rooms/settings.js';
import type {Asking} from './asking.js';
import type {LessonView} from './class-view.js';
import type {GameView} from './games.js';

/** Someone in a room. */
export type Person = Readonly<{id: number; name: string; isHost: boolean; isYou: boolean; isAway: boolean}>;

/** A room as one member sees it. */
export type RoomView = Readonly<{
	/** A private game has no code. */
	code?: string;
	settings: Settings;
	/** What the questions in use are called. */
	pack: string;
	asking: Asking;
	/** Counts the rounds from 1. It is 0 while the room is waiting to start. */
	round: number;
	isHost: boolean;
	isPaused: boolean;
	/** In the order that they arrived, which is the order that they are seated in. */
	people: readonly Person[];
	/** The name in each seat of this round. */
	names: readonly string[];
	/** The seats that this member may act for. */
	mine: readonly Seat[];
	/** The seats whose own players are away or gone. */
	missing: readonly Seat[];
	game?: GameView;
	isPersonalBest: boolean;
	/** Only a class room has this. */
	lesson?: LessonView;
}>;
