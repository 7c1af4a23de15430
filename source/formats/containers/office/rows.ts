/** What the two kinds of workbook share. */
import {limitBytes, limitParts, limitQuestions} from '../../limits.js';
import type {Row} from '../content.js';

/** Finishes "cell B2 …". */
export const errorFault = 'holds an error, or a formula with no result. Format the cell as Text, and type it again.';

/** Keeps a running total of a workbook's rows, since one long text may be used by every row, and one row repeated. */
export function rowCounter(): (row: Row) => Row {
	let [rows, cells, characters] = [0, 0, 0];
	return row => {
		characters += row.cells.reduce((sum, cell) => sum + cell.length, 0);
		cells += row.cells.length;
		limitBytes(characters, 'expands to');
		limitParts(cells, 'cells');
		limitQuestions(++rows / 2);
		return row;
	};
}
