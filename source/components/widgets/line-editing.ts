/** Edits a line of text as a shell does, a whole character at a time. */
import type {Key} from '../../terminal/keys.js';

/** A line, split at its cursor. */
export type Edited = Readonly<{before: string; after: string}>;

/** Splits text into what people see as characters, so that no key leaves half of one. */
export function characters(text: string): string[] {
	return /^[ -~]*$/.test(text) ? [...text] : Array.from(new Intl.Segmenter().segment(text), ({segment}) => segment);
}

/** The line after an editing key, or nothing if the key does not edit. A paste is cut to keep the line within `longest`. */
export function edit({before, after}: Edited, key: Key, longest: number): Edited | undefined {
	const last = (): string => characters(before).at(-1) ?? '';
	const next = (): string => characters(after)[0] ?? '';
	const withoutLast = (): string => before.slice(0, before.length - last().length);
	switch (key.name) {
		case 'backspace':
			return {before: withoutLast(), after};
		case 'delete':
			return {before, after: after.slice(next().length)};
		case 'left':
			return {before: withoutLast(), after: last() + after};
		case 'right':
			return {before: before + next(), after: after.slice(next().length)};
		case 'home':
			return {before: '', after: before + after};
		case 'end':
			return {before: before + after, after: ''};
		case 'erase-line':
			return {before: '', after};
		case 'erase-word':
			return {before: before.replace(/\S*\s*$/, ''), after};
		case 'paste':
			return {
				before: before + [...key.text].slice(0, Math.max(0, longest - before.length - after.length)).join(''),
				after,
			};
		default:
			return undefined;
	}
}
