/** Who is at the other end of a connection, and how the log speaks of them. */
import type {Terminal} from '../terminal/terminal.js';
import {cleanLine} from '../text/clean.js';

/** Someone who has signed in. */
export type Visitor = {
	/** The user name, exactly as it was sent. Clean it before showing it. */
	name: string;
	/** The SHA256 fingerprint of a key whose signature has been checked. */
	key?: string;
	address: string;
};

/** Takes over a new terminal. The words are the command that came after the host's name, if there was one. */
export type Open = (terminal: Terminal, visitor: Visitor, words: string[]) => void;

/** What the log records. */
export type Happening = 'arrived' | 'left' | 'dropped' | 'refused' | 'failed';

/** Cuts first, so that a huge string costs nothing to clean. */
function excerpt(text: string, length: number): string {
	return cleanLine(text.slice(0, length));
}

/** One line with no control characters. The name is quoted, so that it cannot pass for the rest of a line. */
export function logLine(happening: Happening, {name, address}: Visitor, detail = ''): string {
	const who = name === '' ? address : `${address} ${JSON.stringify(excerpt(name, 40))}`;
	return `${happening.padEnd(7)} ${who} ${excerpt(detail, 200)}`.trimEnd();
}
