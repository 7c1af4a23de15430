/** One player's terminal. It is the same thing locally and over SSH: bytes in, text out, a size and some hints. */
import type {EventEmitter} from 'node:events';

/** A size in character cells. */
export type Size = Readonly<{columns: number; rows: number}>;

/** The variables that the player's own terminal gave: `TERM`, `COLORTERM`, `NO_COLOR` and the locale. */
export type Hints = Readonly<Record<string, string | undefined>>;

/** How a visit ends. */
export type Ending = Readonly<{
	exitCode: number;
	/** One plain line, shown once the terminal is put back. */
	message?: string;
	/** The line was lost, so the player did not choose to go and may come back. */
	dropped?: boolean;
}>;

/** What a terminal tells whoever is drawing on it. */
export type TerminalEvents = {
	input: [bytes: Uint8Array];
	resize: [];
	/** Output that was backed up has gone. */
	drain: [];
	/** The last chance to put the terminal back, before it closes or is suspended. */
	leave: [];
	/** It is ours again after Ctrl-Z and `fg`. */
	return: [];
	/** Sent once, after `leave`, however the visit ended. */
	close: [ending: Ending];
};

/** A terminal that is passed in, so that one process can serve many. */
export type Terminal = {
	readonly hints: Hints;
	readonly events: EventEmitter<TerminalEvents>;
	/** The size as it was reported, which may be 0×0 or absurd. */
	size(): Size;
	/** Writes exactly this text. It does nothing once the terminal has closed. */
	write(text: string): void;
	/** Whether earlier output is still waiting to go. */
	isBackedUp(): boolean;
	/** The one way out: sends `leave`, shows the message, then sends `close`. Later calls do nothing. */
	close(ending: Ending): void;
};
