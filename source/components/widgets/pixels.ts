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

/** Doubles a glyph's width. The diagonals of a wide letter, and of the comma, stay thin. */
function widened(row: string): string {
	if (row.length === 2) return row;
	return Array.from(row, (ink, x) => (row.length === 5 && x % 4 !== 0 ? ink : ink + ink)).join('');
}

/** Sets text in big letters: the largest that fit, or none if none fit or a character is not in the font. */
export function bigLetters(text: string, columns: number, rows: number, isAscii: boolean): string[] | undefined {
	const glyphs = Array.from(text, character => font[character]?.split(' '));
	if (!glyphs.every(glyph => glyph !== undefined)) return undefined;
	const set = (stretch: (row: string) => string): string[] =>
		[0, 1, 2, 3, 4].map(y => glyphs.map(glyph => stretch(glyph[y] ?? '')).join('.'));
	const solid = (pixels: Pixels): string[] =>
		pixels.map(row => row.replaceAll('.', ' ').replaceAll('#', isAscii ? '#' : '█'));

	const plain = set(row => row);
	const sizes = [solid(set(widened)), isAscii ? solid(plain) : halfBlocks(plain)];
	return sizes.find(lines => lines.length <= rows && (lines[0]?.length ?? 0) <= columns);
}
