/** Turns pictures made of `#` and `.` into text. */
import {font} from './font.js';

/** Rows of pixels, with `#` for ink. */
export type Pixels = readonly string[];

/** Draws two rows of pixels on each line with half blocks, which makes the pixels square. */
export function halfBlocks(pixels: Pixels): string[] {
	return Array.from({length: Math.ceil(pixels.length / 2)}, (_, line) => {
		const [top = '', bottom = ''] = pixels.slice(2 * line);
		return Array.from(top, (ink, x) => ' ▄▀█'.charAt((ink === '#' ? 2 : 0) + (bottom[x] === '#' ? 1 : 0))).join('');
	});
}

/** Widens one row of a glyph. At double width, the diagonals of a wide letter and of the comma stay thin. */
function widened(row: string, scale: number): string {
	const isThin = (x: number): boolean => scale === 2 && (row.length === 2 || (row.length === 5 && x % 4 !== 0));
	return Array.from(row, (ink, x) => (isThin(x) ? ink : ink.repeat(scale))).join('');
}

/** Sets text with each pixel `scale` cells wide and half as many high. Gives nothing if the font lacks a character. */
export function setLine(text: string, scale: number, isAscii: boolean): string[] | undefined {
	const glyphs = Array.from(text, character => font[character]?.split(' '));
	if (!glyphs.every(glyph => glyph !== undefined)) return undefined;
	const half = Math.ceil(scale / 2);
	const pixels = [0, 1, 2, 3, 4].flatMap(y => {
		const row = glyphs.map(glyph => widened(glyph[y] ?? '', scale)).join('.'.repeat(half));
		return Array<string>(isAscii ? half : scale).fill(row);
	});
	return isAscii ? pixels.map(row => row.replaceAll('.', ' ')) : halfBlocks(pixels);
}

/** Sets text in the largest size that fits, if any does. The everyday sizes are 1 and 2. */
export function bigLetters(
	text: string,
	columns: number,
	rows: number,
	isAscii: boolean,
	largest = 2,
): string[] | undefined {
	for (let scale = largest; scale > 0; scale--) {
		const lines = setLine(text, scale, isAscii);
		if (lines && lines.length <= rows && (lines[0]?.length ?? 0) <= columns) return lines;
	}

	return undefined;
}
