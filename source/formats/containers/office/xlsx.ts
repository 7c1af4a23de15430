/**
 * An .xlsx workbook. It is read from its XML because the lighter libraries drop the number formats, which would turn
 * an answer of 25% into 0.25 and of 1/2 into a date.
 */
import {posix} from 'node:path';
import {countMatches, limitParts, limitQuestions} from '../../limits.js';
import {pairsBeforeQuestions} from '../../rows/find-headings.js';
import {rowsSearched, type Table} from '../content.js';
import {eachElement} from '../xml.js';
import type {Zip} from '../zip.js';
import {rowCounter} from './rows.js';
import {numberFormats, stringOf} from './xlsx-cells.js';
import {readSheet} from './xlsx-sheet.js';

/** Two values side by side, and the rest of their row. */
const rowWithPair = /<\/(?:v|is)><\/c><c [^<>]{0,99}[^/]>(?=<(?:v|is)>).*?(?:<\/row>|$)/gs;

/** The visible sheets of the workbook whose main part is `book`. Their rows are counted before they are parsed. */
export async function readXlsx(zip: Zip, book: string): Promise<Table[]> {
	const links = await linksOf(zip, book);
	const tabs: {name: string; target?: string}[] = [];
	let startsIn1904 = false;
	eachElement(await zip.read(book), ['sheet', 'workbookpr'], ({name, attributes}) => {
		startsIn1904 ||= /^(?:1|true)$/.test(attributes.date1904 ?? '');
		if (name === 'sheet' && !/hidden/i.test(attributes.state ?? ''))
			tabs.push({name: attributes.name ?? '', target: links.get(attributes.id ?? '')});
	});

	const sheets = [];
	for (const {name, target = 'missing'} of tabs) {
		sheets.push({
			name,
			xml: await zip.read(target),
			drawing: await zip.read((await linksOf(zip, target)).get('drawing')),
		});
	}

	const pairs = sheets.reduce((sum, {xml}) => sum + countMatches(xml, rowWithPair), 0);
	limitQuestions(pairs - rowsSearched * sheets.length);
	const stringsXml = await zip.read(links.get('sharedStrings'));
	limitParts(countMatches(stringsXml, /<(?:\w+:)?si\b/g), 'cells');
	const strings: string[] = [];
	eachElement(stringsXml, ['si'], element => strings.push(stringOf(element)));
	const lookups = {strings, formats: numberFormats(await zip.read(links.get('styles'))), startsIn1904};
	const tops = sheets.map(({xml}) => pairsBeforeQuestions(readSheet(xml.slice(0, 50_000), '', lookups, rowCounter())));
	limitQuestions(tops.reduce((rest, top) => rest - top, pairs));
	const counted = rowCounter();
	return sheets.map(({name, xml, drawing}) => ({name, rows: readSheet(xml, drawing, lookups, counted)}));
}

/** The parts that a part refers to, by the id of each link and by the last word of its type. */
async function linksOf(zip: Zip, name: string): Promise<Map<string, string>> {
	const {dir, base} = posix.parse(name);
	const links = new Map<string, string>();
	eachElement(await zip.read(posix.join(dir, '_rels', `${base}.rels`)), ['relationship'], ({attributes}) => {
		const {Id: id = '', Type: type = '', Target: target = ''} = attributes;
		for (const key of [id, posix.basename(type)]) links.set(key, posix.resolve('/', dir, target).slice(1));
	});
	return links;
}
