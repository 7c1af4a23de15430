/**
 * An .xlsx workbook. It is read from its XML because the lighter libraries drop the number formats, which would turn
 * an answer of 25% into 0.25 and of 1/2 into a date.
 */
import {type Entry, FileFault, type Found, quoted} from '../entry.js';
import {findHeadings} from '../tables/find-headings.js';
import {readTable} from '../tables/read-table.js';
import {isFilled} from '../tables/row.js';
import {openArchive} from './archive.js';
import {readSheets, type Sheet} from './book.js';

/** Reads every visible sheet of questions. A sheet of something else gets a warning. */
export async function readWorkbook(bytes: Buffer, columns?: readonly string[]): Promise<Found> {
	const sheets = await readSheets(await openArchive(bytes));
	const hasHeadings = ({rows}: Sheet) => findHeadings(rows) >= 0;
	const anyHasHeadings = sheets.some(hasHeadings);
	const tables: Found[] = [];
	const faults: FileFault[] = [];
	for (const sheet of sheets) {
		try {
			const hasPairs = sheet.rows.some(({cells}) => cells.filter(isFilled).length > 1);
			if (!hasPairs || (anyHasHeadings && !hasHeadings(sheet))) {
				const remedy = 'Put each question and its answer in two columns, headed Question and Answer.';
				throw new FileFault(`no table of questions was found. ${remedy}`, `sheet ${quoted(sheet.name)}`);
			}

			tables.push(readTable(sheet.rows, 'Excel', columns));
		} catch (error) {
			// A sheet that is headed as questions but cannot be read stops the file, as it would if it were alone.
			if (!(error instanceof FileFault) || hasHeadings(sheet)) {
				throw error;
			}

			faults.push(error);
		}
	}

	if (!tables[0]) {
		throw faults[0] ?? new FileFault('it is empty. Put each question and its answer in two columns.');
	}

	const entries: Entry[] = tables.flatMap(table => table.entries);
	const leftOut = faults.map(({place, message}) => `${place}: ${message} That sheet was left out.`);
	return {format: tables[0].format, entries, warnings: [...tables.flatMap(table => table.warnings ?? []), ...leftOut]};
}
