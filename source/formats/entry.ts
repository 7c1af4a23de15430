/** What each format's reader hands back, before it is cleaned and held to the limits. */
import {cleanLine} from '../text/clean.js';

/** A question as a file gives it. `place` is where a person would look for it, such as "row 7". */
export type Draft = Readonly<{
	place: string;
	question: string;
	answer: string;
	wrong?: readonly string[];
	accept?: readonly string[];
	within?: string;
	why?: string;
	level?: string;
	ask?: string;
	pack?: string;
	topic?: string;
}>;

/** A question that cannot be asked, and why not. */
export type Skip = Readonly<{place: string; reason: string}>;

/** One question of a file, usable or not. */
export type Entry = Draft | Skip;

/** All that a reader found. `format` is the name that people know the format by. */
export type Found = Readonly<{format: string; entries: readonly Entry[]; warnings?: readonly string[]}>;

/** Why a question is skipped when it comes with more than text. */
export const mediaReason = 'it holds a picture, a sound or an attached file, which a terminal cannot show.';

/** Why a question is skipped when one choice is not enough. */
export const severalReason = 'it needs several choices at once, and a player picks only one.';

/** Something that stops a whole file being read. It becomes a `Problem` once the file's name is added. */
export class FileFault extends Error {
	constructor(
		message: string,
		readonly place?: string,
	) {
		super(message);
	}
}

/** A file's text inside a message: clean, short and in quotes. */
export function quoted(text: string): string {
	const characters = [...cleanLine(text.slice(0, 500))];
	return `"${characters.length > 60 ? `${characters.slice(0, 59).join('')}…` : characters.join('')}"`;
}
