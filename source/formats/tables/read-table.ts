/** Any table: a teacher's own, Kahoot's or Blooket's template, or cards. */
import {listed} from '../../text/wording.js';
import {type Found, quoted} from '../entry.js';
import {headingOf} from '../headings.js';
import {findHeadings, layoutOf} from './layout.js';
import {readRows} from './read-rows.js';
import {isFilled, type Row} from './row.js';
import {inferLayout} from './unheaded.js';

/** Headings of columns that only number the rows, which nobody would miss. */
const numbering = /^\s*(?:(?:question|q)[ _]*)?(?:#|id|no\.?|num(?:ber)?)\s*$/i;

/** Reads rows that each have something in them. `format` is the file's, unless the table turns out to be a template. */
export function readTable(rows: readonly Row[], format: string): Found {
	const warnings: string[] = [];
	const start = findHeadings(rows);
	const headings = rows[start];
	if (!headings) {
		const first = rows.findIndex(row => !isTitle(row));
		const {layout, width, rows: body} = inferLayout(rows.slice(Math.max(first, 0)));
		const name = layout.template ?? (layout.areCards && format === 'TSV' ? 'Quizlet' : format);
		return {format: name, entries: readRows(body, layout, width, warnings), warnings};
	}

	const body = rows.slice(start + 1).filter(row => !repeats(row, headings));
	const layout = layoutOf(headings, body);
	// Nothing slips sideways in a workbook, so a cell beyond the headings is only a note.
	const width = format === 'Excel' ? Number.POSITIVE_INFINITY : headings.cells.length;
	const unused = headings.cells.filter(
		(cell, index) =>
			isFilled(cell) &&
			!numbering.test(cell) &&
			headingOf(cell)?.role !== 'time' &&
			!layout.columns.some(column => column.index === index),
	);
	if (unused.length > 0) {
		warnings.push(`${headings.place}: these columns were not read: ${listed(unused.slice(0, 10).map(quoted))}.`);
	}

	const above = rows.slice(0, start).filter(row => filledCount(row) >= filledCount(headings) && !isTitle(row));
	const entries = [
		...above.map(({place}) => ({place, reason: 'it is above the headings. If it is a question, move it below them.'})),
		...readRows(body, layout, width, warnings),
	];
	return {format: layout.template ?? format, entries, warnings};
}

/** How many of a row's cells hold anything. */
function filledCount({cells}: Row): number {
	return cells.filter(isFilled).length;
}

/** Whether a row at the top is a title or a label such as "Teacher:", rather than a question. */
function isTitle(row: Row): boolean {
	const first = row.cells.find(isFilled)?.trim() ?? '';
	return filledCount(row) === 1
		? !first.endsWith('?') && !row.spoiled
		: /^(?:title|name|class|teacher|author|date|subject|exported|created)(?: \w+)?:$/i.test(first);
}

/** Whether a row is the headings again, as where two files were joined. */
function repeats({cells}: Row, headings: Row): boolean {
	return headings.cells.every((heading, index) => heading.trim() === (cells[index] ?? '').trim());
}
