/** Splits CSV or TSV into rows. */
import {parse} from 'csv-parse/sync';
import {unguarded} from '../../text/csv.js';
import {isFilled, type Row} from './content.js';

/** A whole cell in quotes. A file that has none was written with no quoting, as Quizlet's are, and its quotes are text. */
const quotedCell = /(?<=(?:^|[,;|\t\n]) {0,9})"(?:[^"\t]|""){0,2000}" *(?=[,;|\t\n]|$)/;

/** Gives the rows that have anything in them, numbered as a spreadsheet would number them. */
export function splitRows(text: string, delimiter: string, quote = text.includes('"') && quotedCell.test(text)): Row[] {
	const rows: Row[] = [];
	const addOpenQuote = (number: number, lost: string) => {
		const reason = `a quote is left open, which takes in ${lost}. Close it, or take it out.`;
		rows.push({
			place: `row ${number}`,
			cells: ['"'],
			spoiled: new Map([
				[0, reason],
				[1, reason],
			]),
		});
	};

	// csv-parse makes an error for every row of another length, even when told to allow them. Their traces take a second.
	const {stackTraceLimit} = Error;
	Error.stackTraceLimit = 0;
	parse(text, {
		delimiter,
		record_delimiter: '\n',
		quote,
		relax_quotes: true,
		relax_column_count: true,
		skip_empty_lines: true,
		ltrim: true,
		skip_records_with_error: true,
		on_skip: error =>
			void addOpenQuote(Number(error?.records) + Number(error?.empty_lines) + 1, 'the rest of the file'),
		on_record(cells: string[], {records, empty_lines: emptyLines}) {
			// The parser gives a quote back when it finds that it was never properly closed, or has spaces after it.
			if (cells.some(cell => /^"[^"\n]*\n/.test(cell))) addOpenQuote(records + emptyLines, 'the rows after it');
			else if (cells.some(isFilled))
				rows.push({
					place: `row ${records + emptyLines}`,
					cells: cells.map(cell => unguarded(cell.replace(/^"([^"]*)" +$/, '$1').trimEnd())),
				});
			return undefined;
		},
	});
	Error.stackTraceLimit = stackTraceLimit;
	return rows;
}
