/** Finds a workbook's sheets, and reads them within the limits. */
import {FileFault, quoted} from '../entry.js';
import {countMatches, limitBytes, limitParts, limitQuestions} from '../limits.js';
import {pairsBeforeQuestions, rowsSearched} from '../tables/find-headings.js';
import type {Row} from '../tables/row.js';
import {eachElement} from '../xml.js';
import type {Archive} from './archive.js';
import {type Lookups, numberFormats, stringOf} from './cells.js';
import {pictureRows, readSheet, rowsWithPairs, type SheetSource} from './sheet.js';

/** A sheet's rows that have anything in them. */
export type Sheet = Readonly<{name: string; rows: readonly Row[]}>;

/** The visible sheets that are not empty. Their rows are counted before they are parsed. */
export async function readSheets(archive: Archive): Promise<Sheet[]> {
	const book = (await archive.linksOf('')).find(({type}) => type === 'officeDocument')?.target ?? 'xl/workbook.xml';
	if (!/workbook[^/]*\.xml$/i.test(book) || !archive.has(book.toLowerCase())) {
		throw new FileFault(wrongKind(archive));
	}

	const links = await archive.linksOf(book);
	const part = (type: string) => archive.read(links.find(link => link.type === type)?.target);
	const {tabs, startsIn1904} = readContents(await archive.read(book));
	const sources: SheetSource[] = [];
	for (const {name, id} of tabs) {
		const target = links.find(link => link.id === id)?.target ?? 'missing';
		const drawing = (await archive.linksOf(target)).find(({type}) => type === 'drawing');
		sources.push({name, xml: await archive.read(target), pictures: pictureRows(await archive.read(drawing?.target))});
	}

	const pairs = sources.reduce((sum, {xml}) => sum + rowsWithPairs(xml), 0);
	limitQuestions(pairs - rowsSearched * sources.length);
	const lookups = {
		strings: readStrings(await part('sharedStrings')),
		formats: numberFormats(await part('styles')),
		startsIn1904,
	};
	const tops = readRows(
		sources.map(source => ({...source, xml: source.xml.slice(0, 50_000)})),
		lookups,
	);
	limitQuestions(tops.reduce((rest, {rows}) => rest - pairsBeforeQuestions(rows), pairs));
	const sheets = readRows(sources, lookups);
	return sheets.length > 1 ? sheets.map(withSheetName) : sheets;
}

/** The visible tabs, and the year from which dates are counted. */
function readContents(xml: string): {tabs: {name: string; id?: string}[]; startsIn1904: boolean} {
	const tabs: {name: string; id?: string}[] = [];
	let startsIn1904 = false;
	eachElement(xml, ['sheet', 'workbookpr'], ({name, attributes}) => {
		startsIn1904 ||= /^(?:1|true)$/.test(attributes.date1904 ?? '');
		if (name === 'sheet' && !/hidden/i.test(attributes.state ?? '')) {
			tabs.push({
				name: attributes.name ?? '',
				id: Object.entries(attributes).find(([key]) => key.endsWith(':id'))?.[1],
			});
		}
	});
	return {tabs, startsIn1904};
}

/** The texts that cells refer to by number. */
function readStrings(xml: string): string[] {
	limitParts(countMatches(xml, /<(?:\w+:)?si\b/g), 'cells');
	const strings: string[] = [];
	eachElement(xml, ['si'], element => strings.push(stringOf(element)));
	return strings;
}

/** Keeps a running total, since one long text may be used by every row, and one far cell makes a long row. */
function readRows(sources: readonly SheetSource[], lookups: Lookups): Sheet[] {
	let characters = 0;
	let cells = 0;
	const sheets = sources.map(source => {
		const rows: Row[] = [];
		readSheet(source, lookups, row => {
			characters += row.cells.reduce((sum, cell) => sum + cell.length, 0);
			cells += row.cells.length;
			limitBytes(characters, 'expands to');
			limitParts(cells, 'cells');
			limitQuestions(rows.push(row) / 2);
		});
		return {name: source.name, rows};
	});
	return sheets.filter(({rows}) => rows.length > 0);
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
