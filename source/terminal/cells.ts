/** Turns a line of Ink's styled text into character cells. Only text and styles survive: no other sequence does. */
import stringWidth from 'string-width';
import {dropControls} from '../text/clean.js';
import {cachePerDepth} from './colours.js';
import type {ColourDepth} from './look.js';
import {isNarrow} from './narrow.js';
import {type Pen, plainPen, restyle} from './pen.js';

/** One column of one row. A wide character takes two cells, and the second has an empty glyph. */
export type Cell = Readonly<{glyph: string; pen: Pen}>;

/** A cell with nothing in it. */
export const blankCell: Cell = {glyph: ' ', pen: plainPen};

const styleSequence = /\u001B\[([\d;]*)m/;
let segmenter: Intl.Segmenter | undefined;

/** Adds text of any script. Its rules are slow to load, so this waits until some is shown. */
function addGraphemes(cells: Cell[], text: string, pen: Pen): void {
	segmenter ??= new Intl.Segmenter();
	for (const {segment} of segmenter.segment(dropControls(text))) {
		const width = stringWidth(segment);
		if (width > 0) cells.push({glyph: segment, pen});
		for (let column = 1; column < width; column++) cells.push({glyph: '', pen});
		if (width === 0 && /^\p{M}/u.test(segment)) {
			// A change of style has parted an accent from its letter.
			const last = cells.findLastIndex(cell => cell.glyph !== '');
			const letter = cells[last];
			if (letter) cells[last] = {glyph: letter.glyph + segment, pen: letter.pen};
		}
	}
}

/** Splits a styled line into its cells. */
function readCells(line: string, depth: ColourDepth): Cell[] {
	const cells: Cell[] = [];
	let pen = plainPen;
	// Splitting leaves text at the even places, and the parameters of a style at the odd ones.
	for (const [place, part] of line.split(styleSequence).entries()) {
		if (place % 2 === 1) {
			pen = restyle(pen, part, depth);
		} else if (isNarrow(part)) {
			let cell: Cell | undefined;
			for (const glyph of part) {
				if (cell?.glyph !== glyph) cell = {glyph, pen};
				cells.push(cell);
			}
		} else {
			addGraphemes(cells, part, pen);
		}
	}

	return cells;
}

/** The cells of one line, in colours of this depth. */
export const cellsOf = cachePerDepth<readonly Cell[]>(readCells);
