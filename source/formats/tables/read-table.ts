/** Any table: a teacher's own, Kahoot's or Blooket's template, or cards. */
import {listed} from '../../text/wording.js';
import {type Found, quoted} from '../entry.js';
import {headingOf, isNumberingHeading} from '../headings.js';
import {findHeadings} from './find-headings.js';
import {layoutOf} from './layout.js';
import {readRows} from './read-rows.js';
import {filledCount, isFilled, mostColumns, type Row, shareOf} from './row.js';
import {inferLayout} from './unheaded.js';

/** What the two columns of a list to be learned are often headed. */
const subject =
	/^(?:english|french|german|spanish|italian|latin|welsh|irish|chinese|japanese|country|state|capital(?: city)?|element|symbol|event|date|year|singular|plural)$/i;

/** Reads rows that each have something in them. `format` is the file's, unless the table turns out to be a template. */
export function readTable(rows: readonly Row[], format: string, columns?: readonly string[]): Found {
	const warnings: string[] = [];
	const start = findHeadings(rows);
	const headings = columns ? {place: '--columns', cells: columns.map(name => name.replace('-', '#'))} : rows[start];
	if (!headings) {
		const untitled = rows.slice(
			Math.max(
				rows.findIndex(row => !isTitle(row)),
				0,
			),
		);
		const isHeaded = seemsLikeHeadings(untitled);
		if (isHeaded) {
			warnings.push(`${untitled[0]?.place}: this was taken for a row of headings, not a question.`);
		}

		const {layout, width, rows: body} = inferLayout(untitled.slice(isHeaded ? 1 : 0), warnings);
		const name = layout.template ?? (layout.areCards && format === 'TSV' ? 'Quizlet' : format);
		return {format: name, entries: readRows(body, layout, width, warnings), warnings};
	}

	const body = rows.slice(start + 1).filter(row => !repeats(row, headings));
	const layout = layoutOf(headings, body);
	// Nothing slips sideways in a workbook, so a cell beyond the headings is only a note.
	const width = format === 'Excel' ? Number.POSITIVE_INFINITY : headings.cells.length;
	const unused = headings.cells
		.slice(0, mostColumns)
		.filter(
			(cell, index) =>
				isFilled(cell) &&
				!isNumberingHeading(cell) &&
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

/** Whether the first row is headings of another kind: a list's subjects, or a word or two above nothing but questions. */
function seemsLikeHeadings([first, ...rest]: readonly Row[]): boolean {
	const asks = ({cells}: Row) => cells.some(cell => cell.includes('?'));
	const isBrief = first?.cells.every(cell => /^\s*(?:\p{L}+(?: \p{L}+)?\s*)?$/u.test(cell.slice(0, 100)));
	const namesSubjects = (row?: Row) => row?.cells.filter(isFilled).every(cell => subject.test(cell.trim()));
	const isSubjects = namesSubjects(first) && !namesSubjects(rest[0]) && rest.length > 0;
	return Boolean(isSubjects || (isBrief && rest.length > 1 && shareOf(rest, asks) > 0.8));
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
