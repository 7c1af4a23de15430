/**
 * An .xlsx workbook. It is read from its XML because the lighter libraries drop the number formats, which would turn
 * an answer of 25% into 0.25 and of 1/2 into a date.
 */
import {type Entry, FileFault, type Found, quoted} from '../entry.js';
import {countMatches, limitBytes, limitParts, limitQuestions} from '../limits.js';
import {findHeadings} from '../tables/layout.js';
import {readTable} from '../tables/read-table.js';
import {isFilled, type Row} from '../tables/row.js';
import {eachElement} from '../xml.js';
import {type Archive, openArchive} from './archive.js';
import {numberFormats, stringOf} from './cells.js';
import {pictureRows, readSheet, rowsWithPairs} from './sheet.js';

type Sheet = {name: string; rows: Row[]};

/** Rows of titles and headings that a workbook may have besides its questions. */
const spareRows = 40;

/** Reads every visible sheet of questions. A sheet of something else gets a warning. */
export async function readWorkbook(bytes: Buffer): Promise<Found> {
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

			tables.push(readTable(sheet.rows, 'Excel'));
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

/** The visible sheets that have anything in them. */
async function readSheets(archive: Archive): Promise<Sheet[]> {
	const book = (await archive.linksOf('')).find(({type}) => type === 'officeDocument')?.target ?? 'xl/workbook.xml';
	if (!/workbook[^/]*\.xml$/i.test(book) || !archive.has(book.toLowerCase())) {
		throw new FileFault(wrongKind(archive));
	}

	const links = await archive.linksOf(book);
	const part = (type: string) => archive.read(links.find(link => link.type === type)?.target);
	const visible: {name: string; target: string}[] = [];
	let startsIn1904 = false;
	eachElement(await archive.read(book), ['sheet', 'workbookpr'], ({name, attributes}) => {
		const id = Object.entries(attributes).find(([key]) => key.endsWith(':id'))?.[1];
		const target = links.find(link => link.id === id)?.target;
		startsIn1904 ||= /^(?:1|true)$/.test(attributes.date1904 ?? '');
		if (name === 'sheet' && target && !/hidden/i.test(attributes.state ?? '')) {
			visible.push({name: attributes.name ?? '', target});
		}
	});

	// Everything is counted before anything is parsed.
	const sources: {name: string; xml: string; pictures: Set<number>}[] = [];
	let pairs = 0;
	for (const {name, target} of visible) {
		const xml = await archive.read(target);
		pairs += Math.max(0, rowsWithPairs(xml) - spareRows);
		limitQuestions(pairs);
		const drawing = (await archive.linksOf(target)).find(({type}) => type === 'drawing');
		sources.push({name, xml, pictures: pictureRows(await archive.read(drawing?.target))});
	}

	const shared = await part('sharedStrings');
	limitParts(countMatches(shared, /<(?:\w+:)?si\b/g), 'cells');
	const strings: string[] = [];
	eachElement(shared, ['si'], element => strings.push(stringOf(element)));
	const lookups = {strings, formats: numberFormats(await part('styles')), startsIn1904};
	const used = {characters: 0, cells: 0};
	const sheets = sources
		.map(({name, xml, pictures}) => {
			const rows: Row[] = [];
			readSheet(xml, lookups, pictures, row => {
				// One long string may be used by every row, and one far cell makes a long row.
				used.characters += row.cells.reduce((sum, cell) => sum + cell.length, 0);
				used.cells += row.cells.length;
				limitBytes(used.characters, 'expands to');
				limitParts(used.cells, 'cells');
				limitQuestions(rows.push(row) / 2);
			});
			return {name, rows};
		})
		.filter(({rows}) => rows.length > 0);
	return sheets.length > 1 ? sheets.map(withSheetName) : sheets;
}

/** With several sheets, a row's place must say which. */
function withSheetName({name, rows}: Sheet): Sheet {
	const sheet = `sheet ${quoted(name)}`;
	return {name, rows: rows.map(row => ({...row, place: `${sheet}, ${row.place}`}))};
}

/** What to say of a zip file that is not a workbook. */
function wrongKind({has}: Archive): string {
	if (has('word/document.xml') || has('ppt/presentation.xml')) {
		return 'it is a Word or PowerPoint document. Copy the questions and answers into two columns of a spreadsheet.';
	}

	return has('content.xml') || has('xl/workbook.bin') || has('index/document.iwa')
		? 'it is an OpenDocument, Numbers or binary Excel file. Save it as .xlsx or CSV.'
		: 'it is a zip file, but not an .xlsx workbook. Unzip it, and name a file from inside.';
}
