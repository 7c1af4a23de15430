/** The style of a cell: read from the codes that Ink writes, and changed on a terminal with as few codes as will do. */
import {type Colour, cachePerDepth, colourCode} from './colours.js';
import type {ColourDepth} from './look.js';

/** Colours are held as the parameters that select them. `marks` has bit 1 for code 1 (bold), and so on. */
export type Pen = Readonly<{foreground: string; background: string; marks: number}>;

/** The terminal's own colours, with no marks. */
export const plainPen: Pen = {foreground: '', background: '', marks: 0};

const [bold, dim, italic, underline, inverse, struck] = [1 << 1, 1 << 2, 1 << 3, 1 << 4, 1 << 7, 1 << 9];
const markCodes = [1, 2, 3, 4, 7, 9];
const everyMark = bold | dim | italic | underline | inverse | struck;
const marksWithoutColour = bold | underline | inverse;
const marksSeenOnSpaces = underline | inverse | struck;

/** The code that takes marks off, and which. Bold and dim share one. */
const marksEndedBy = new Map([
	[22, bold | dim],
	[23, italic],
	[24, underline],
	[27, inverse],
	[29, struck],
]);

/** Codes in the 30s and 90s colour the text, and those in the 40s and 100s what is behind it. */
const layersByTens: Partial<Record<number, 'foreground' | 'background'>> = {
	3: 'foreground',
	4: 'background',
	9: 'foreground',
	10: 'background',
};

/** The colour that a code selects, taking any further numbers that belong to it. 39 and 49 select none. */
function readColour(code: number, rest: number[]): Colour | undefined {
	if (code % 10 < 8) return (code % 10) + (code >= 90 ? 8 : 0);
	if (code % 10 === 9) return undefined;
	const next = () => Math.min(255, rest.shift() ?? 0);
	return next() === 5 ? next() : [next(), next(), next()];
}

/** What one style sequence does to any pen. */
type Restyling = {foreground?: string; background?: string; keptMarks: number; addedMarks: number};

/** What the parameters of one styling sequence change. */
function readRestyling(parameters: string, depth: ColourDepth): Restyling {
	let change: Restyling = {keptMarks: everyMark, addedMarks: 0};
	const codes = parameters.split(';').map(Number);
	for (let code = codes.shift(); code !== undefined; code = codes.shift()) {
		const layer = layersByTens[Math.floor(code / 10)];
		if (code === 0) {
			change = {foreground: '', background: '', keptMarks: 0, addedMarks: 0};
		} else if (markCodes.includes(code)) {
			change.addedMarks |= (1 << code) & (depth === 'none' ? marksWithoutColour : everyMark);
		} else if (layer) {
			const colour = readColour(code, codes);
			change[layer] = colour === undefined ? '' : colourCode(colour, layer, depth);
		} else {
			change.keptMarks &= ~(marksEndedBy.get(code) ?? 0);
			change.addedMarks &= ~(marksEndedBy.get(code) ?? 0);
		}
	}

	return change;
}

const restylings = cachePerDepth(readRestyling);

/** The pen after a style sequence with these parameters, on a terminal of this depth. */
export function restyle(pen: Pen, parameters: string, depth: ColourDepth): Pen {
	const {
		foreground = pen.foreground,
		background = pen.background,
		keptMarks,
		addedMarks,
	} = restylings(parameters, depth);
	return {foreground, background, marks: (pen.marks & keptMarks) | addedMarks};
}

/** Whether a character looks the same in both pens. A space shows little but its background. */
export function looksAlike(glyph: string, one: Pen, other: Pen): boolean {
	if (one.background !== other.background) return false;
	if (glyph === ' ' && ((one.marks | other.marks) & marksSeenOnSpaces) === 0) return true;
	return one.foreground === other.foreground && one.marks === other.marks;
}

/** The codes that turn one pen into another, one difference at a time, each after a semicolon. */
function differences(from: Pen, to: Pen): string {
	let codes = from.marks === to.marks ? '' : markDifferences(from.marks, to.marks);
	if (from.foreground !== to.foreground) codes += `;${to.foreground || 39}`;
	if (from.background !== to.background) codes += `;${to.background || 49}`;
	return codes;
}

/** The codes that turn one set of marks, such as bold and inverse, into another. */
function markDifferences(from: number, to: number): string {
	let codes = '';
	let marks = from;
	for (const [code, ended] of marksEndedBy) {
		if (marks & ended & ~to) {
			codes += `;${code}`;
			marks &= ~ended;
		}
	}

	for (const code of markCodes) if (to & ~marks & (1 << code)) codes += `;${code}`;
	return codes;
}

/** The sequence that changes a terminal's pen: by its differences or by starting afresh, whichever is shorter. */
export function penChange(from: Pen, to: Pen): string {
	const stepwise = differences(from, to).slice(1);
	const fromPlain = differences(plainPen, to);
	const afresh = fromPlain && `0${fromPlain}`;
	return `\u001B[${afresh.length < stepwise.length ? afresh : stepwise}m`;
}
