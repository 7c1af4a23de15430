/** Splits CSV or TSV into rows, so that one stray quote spoils only its own line. */
import {CsvError, type Options, parse} from 'csv-parse/sync';
import {unguarded} from '../../text/csv.js';
import {FileFault} from '../entry.js';
import {isFilled, type Row} from './row.js';

/** Past this many lines with a quote left open, the fault is in the file as a whole. */
const mostStrayQuotes = 5000;

/** Thrown to stop the parser at a row which has swallowed the lines after it. */
const swallowed = new Error('An open quote ran on into the next line.');

/** Gives the rows that have anything in them, numbered as a spreadsheet would number them. */
export function splitRows(text: string, delimiter: string): Row[] {
	// Tabs are mostly written with no quoting at all, so there a quote must be exactly right to count as one.
	const options: Options = {
		delimiter,
		record_delimiter: '\n',
		relax_quotes: delimiter !== '\t',
		relax_column_count: true,
		skip_empty_lines: true,
		trim: true,
	};
	const rows: Row[] = [];
	const add = (cells: readonly string[], number: number) => {
		if (cells.some(isFilled)) {
			rows.push({place: `row ${number}`, cells: cells.map(unguarded)});
		}
	};

	let rest = Buffer.from(text);
	let rowsBefore = 0;
	for (let strays = 0; rest.length > 0; strays++) {
		if (strays > mostStrayQuotes) {
			throw new FileFault(
				'too many cells have a quote left open. Save it again from a spreadsheet.',
				`row ${rowsBefore}`,
			);
		}

		const reached = {bytes: 0, rows: 0};
		const isWhole = succeeds(() =>
			parse(rest, {
				...options,
				on_record(cells: string[], {bytes, records, empty_lines: emptyLines}) {
					// The parser gives a quote back when it finds that it was never properly closed.
					if (
						cells.some(cell => cell.startsWith('"') && cell.includes('\n')) &&
						!isWellQuoted(rest.subarray(reached.bytes, bytes), options)
					) {
						throw swallowed;
					}

					reached.bytes = bytes;
					reached.rows = records + emptyLines;
					add(cells, rowsBefore + reached.rows);
					return undefined;
				},
			}),
		);
		if (isWhole) {
			break;
		}

		// Read the one faulty line with its quotes as plain text, and start again after it.
		let start = reached.bytes;
		for (; rest[start] === 10; start++) {
			reached.rows++;
		}

		const end = rest.indexOf('\n', start) + 1 || rest.length;
		rowsBefore += reached.rows + 1;
		add(splitLine(rest.toString('utf8', start, end), delimiter), rowsBefore);
		rest = rest.subarray(end);
	}

	return rows;
}

/** Splits one faulty line. A cell whose quotes are in order is still taken out of them. */
function splitLine(line: string, delimiter: string): string[] {
	const cell = new RegExp(` *"((?:[^"]|""){0,2000})" *(?:[${delimiter}]|$)|([^${delimiter}]*)[${delimiter}]?`, 'gy');
	const matches = [...line.trimEnd().matchAll(cell)].filter(([whole]) => whole !== '');
	return matches.map(([, inQuotes, bare = '']) => inQuotes?.replaceAll('""', '"') ?? bare.trim());
}

/** Whether a row parses by the strict rules. */
function isWellQuoted(row: Buffer, options: Options): boolean {
	return succeeds(() => parse(row, {...options, relax_quotes: false}));
}

/** Whether a parse runs to the end. */
function succeeds(run: () => unknown): boolean {
	// csv-parse makes an error for every row of another length, even when told to allow them. Their traces take a second.
	const {stackTraceLimit} = Error;
	Error.stackTraceLimit = 0;
	try {
		run();
		return true;
	} catch (error) {
		if (error instanceof CsvError || error === swallowed) {
			return false;
		}

		throw error;
	} finally {
		Error.stackTraceLimit = stackTraceLimit;
	}
}
