/** A gradebook for a spreadsheet: a row a pupil, a column a lesson or homework, then the mean. */
import {textCell} from '../formats/write.js';
import {csvRow, csvStart} from '../text/csv.js';
import type {Book, Flag} from './book.js';
import {type Band, bandOf, headingsOf, markIn, rounded} from './wording.js';

/** A number, some text or nothing, and how a homework stands. */
type Entry = Readonly<{value: number | string; flag?: Flag}>;

/** Each band's colour on white, behind black ink. */
export const paperColours: Readonly<Record<Band, string>> = {good: '#c6efce', fair: '#ffeb9c', weak: '#ffc7ce'};

/** The headings, and then each pupil's row. */
function sheetOf({columns, rows}: Book): Entry[][] {
	return [
		['pupil', ...headingsOf(columns), 'mean'].map(value => ({value})),
		...rows.map(({name, cells, mean}) => [
			{value: name},
			...columns.map((column, index) => ({value: markIn(cells[index] ?? {}, column), flag: cells[index]?.flag})),
			{value: rounded(mean)},
		]),
	];
}

/** CSV, in which a percent is a plain number, so it has no flags. */
export function csvOf(book: Book): string {
	return (
		csvStart +
		sheetOf(book)
			.map(row => csvRow(row.map(({value}) => value)))
			.join('')
	);
}

/** A workbook. A flag is part of its cell's number format, so that `80 late` is still the number 80. */
export async function workbookOf(book: Book): Promise<Buffer> {
	const {default: writeWorkbook} = await import('write-excel-file/node');
	const rows = sheetOf(book).map((entries, row) =>
		entries.map(({value, flag}, column) => {
			if (value === '') return null;
			const align = column === 0 ? ('left' as const) : ('center' as const);
			if (typeof value === 'string')
				return {...textCell(value), align, ...(row === 0 && {fontWeight: 'bold' as const, wrap: true, height: 64})};
			return {
				value,
				type: Number,
				align,
				format: flag ? `0" ${flag}"` : '0',
				backgroundColor: paperColours[bandOf(value)],
			};
		}),
	);
	const columns = [{width: 28}, ...book.columns.map(() => ({width: 15})), {width: 8}];
	return writeWorkbook(rows, {sheet: 'Marks', columns, stickyRowsCount: 1, stickyColumnsCount: 1}).toBuffer();
}
