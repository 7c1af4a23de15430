/** Sets a sentence for the back of a room, letter for letter as it was written. */
import {halfBlocks, type Pixels} from './pixels.js';
import {accents, shortGlyphs, tallGlyphs} from './reading-font.js';

/** A pixel is a whole cell wide, or half of one. */
export type Cut = 'wide' | 'narrow';

const glyphRows = 8;

/** A character's rows, if the font has it. */
function glyphOf(character: string): Pixels | undefined {
	const tall = tallGlyphs[character];
	if (tall) return tall.split(' ');
	const [base = '', accent, more] = shortGlyphs[character] ? [character] : character.normalize('NFD');
	const short = shortGlyphs[base === 'i' ? 'ı' : base]?.split(' ');
	const above = accent ? accents[accent]?.split(' ') : ['', ''];
	return short && above && !more ? [...above, ...short] : undefined;
}

/** One line's pixels. Gives nothing if the font lacks a character. */
function pixelsOf(text: string): Pixels | undefined {
	const glyphs = Array.from(text, glyphOf);
	if (!glyphs.every(glyph => glyph !== undefined)) return undefined;
	const widths = glyphs.map(glyph => Math.max(...glyph.map(row => row.length)));
	return Array.from({length: glyphRows}, (_, y) =>
		glyphs.map((glyph, index) => (glyph[y] ?? '').padEnd(widths[index] ?? 0, '.')).join('.'),
	);
}

/** Draws four pixels in each cell. */
function quarterBlocks(pixels: Pixels): string[] {
	const ink = (x: number, y: number): number => Number(pixels[y]?.[x] === '#');
	return Array.from({length: Math.ceil(pixels.length / 2)}, (_, line) =>
		Array.from({length: Math.ceil((pixels[0]?.length ?? 0) / 2)}, (_, cell) => {
			const [x, y] = [2 * cell, 2 * line];
			return ' ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█'.charAt(ink(x, y) + 2 * ink(x + 1, y) + 4 * ink(x, y + 1) + 8 * ink(x + 1, y + 1));
		}).join(''),
	);
}

/** Wraps and sets some text, under an empty row of pixels. Gives nothing if a word is too wide, or cannot be drawn exactly. */
export function setReading(text: string, cut: Cut, columns: number, isCentred = false): string[] | undefined {
	const most = cut === 'wide' ? columns : 2 * columns;
	const widthOf = (line: string): number => pixelsOf(line)?.[0]?.length ?? Number.POSITIVE_INFINITY;
	const lines: string[] = [];
	for (const word of text.normalize('NFC').replace(/[‘’]/g, "'").replace(/[“”]/g, '"').split(' ')) {
		if (widthOf(word) > most) return undefined;
		const joined = `${lines.at(-1)} ${word}`;
		if (lines.length > 0 && widthOf(joined) <= most) lines[lines.length - 1] = joined;
		else lines.push(word);
	}

	const width = Math.max(...lines.map(widthOf));
	const pixels = lines.flatMap(line => {
		const indent = '.'.repeat(isCentred ? (width - widthOf(line)) / 2 : 0);
		return ['', ...(pixelsOf(line) ?? [])].map(row => (indent + row).padEnd(width, '.'));
	});
	return (cut === 'wide' ? halfBlocks : quarterBlocks)(pixels);
}
