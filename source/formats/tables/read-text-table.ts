/** Tables and cards in a text file: CSV, TSV and Quizlet's exports. */
import {FileFault, type Found, quoted} from '../entry.js';
import {countMatches, limitParts, limitQuestions} from '../limits.js';
import {firstLines} from '../lines.js';
import {pairsBeforeQuestions} from './find-headings.js';
import {readTable} from './read-table.js';
import type {Row} from './row.js';
import {findSeparator} from './separator.js';
import {splitRows} from './split-rows.js';

/** A row that a spreadsheet filled with nothing but delimiters, or the rule under a Markdown table's headings. */
const emptyRow = /^(?:[,;\t ]+|(?=.*\|)(?=.*---)[-|: ]+)$/gm;

/** Finds the separator, and reads the rows. Throws if the text is no table. */
export function readTextTable(original: string, columns?: readonly string[]): Found {
	limitParts(countMatches(original, /\n/g), 'lines');
	// Excel's "sep=;" line names the delimiter.
	const named = /^"?sep=([,;\t|])"?\n/i.exec(original);
	const text = asLines(original.slice(named?.[0].length)).replace(emptyRow, '');
	const separator = named?.[1] ? {delimiter: named[1]} : findSeparator(text);
	if (!separator) {
		throw new FileFault(
			'no questions were found in it. Put each question and its answer in two columns of a spreadsheet, and save that as CSV or .xlsx.',
		);
	}

	if ('mark' in separator) {
		const found = readTable(splitCards(text, separator.mark), 'Quizlet', columns);
		return {
			...found,
			warnings: [`each line was split at its first ${quoted(separator.mark)}.`, ...(found.warnings ?? [])],
		};
	}

	const {delimiter} = separator;
	limitRows(text, delimiter);
	return readTable(splitRows(text, delimiter), delimiter === '\t' ? 'TSV' : 'CSV', columns);
}

/** Quizlet can put a semicolon between cards, and then the whole set is on one line. */
function asLines(text: string): string {
	const [line = '', second] = firstLines(text);
	const cards = line.split(';').slice(0, -1);
	const areCards =
		second === undefined && cards.length > 1 && ['\t', ','].some(mark => cards.every(card => card.includes(mark)));
	return areCards ? text.replaceAll(';', '\n') : text;
}

/** Counts rows and cells without parsing them. */
function limitRows(text: string, delimiter: string): void {
	limitParts(countMatches(text, /"/g) / 2, 'cells');
	const bare = text.replace(/"[^"]{0,1000}"/g, 'x');
	const headingRows = pairsBeforeQuestions(splitRows(firstLines(text).join('\n'), delimiter));
	// Rows with two cells filled are surely questions. Rows with fewer are allowed for, up to as many again.
	limitQuestions(
		countMatches(bare, new RegExp(`[^\\n${delimiter}][${delimiter}]+[^\\n${delimiter}].*`, 'g')) - headingRows,
	);
	limitQuestions(countMatches(bare, /.+/g) / 2);
	limitParts(countMatches(bare, new RegExp(`[${delimiter}]`, 'g')), 'cells');
}

/** Splits each line once, with no quoting. */
function splitCards(text: string, mark: string): Row[] {
	limitQuestions(countMatches(text, /\S.*/g) - 1);
	return text.split('\n').flatMap((line, index) => {
		const at = line.indexOf(mark);
		const cells = at < 0 ? [line] : [line.slice(0, at), line.slice(at + mark.length)];
		return line.trim() === '' ? [] : [{place: `line ${index + 1}`, cells}];
	});
}
