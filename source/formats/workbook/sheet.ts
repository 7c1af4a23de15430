/** One sheet of a workbook, as rows of text. */
import {countMatches} from '../limits.js';
import {isFilled, mostColumns, type Row} from '../tables/row.js';
import {childOf, childrenOf, eachElement} from '../xml.js';
import {type Lookups, readCell} from './cells.js';

/** A sheet's XML, and the rows that have a picture on them. */
export type SheetSource = Readonly<{name: string; xml: string; pictures: ReadonlySet<number>}>;

/** Hands over each row that has anything in it. */
export function readSheet({xml, pictures}: SheetSource, lookups: Lookups, take: (row: Row) => void): void {
	let number = 0;
	eachElement(xml, ['row'], row => {
		number = Number(row.attributes.r) || number + 1;
		const cells: string[] = [];
		const spoiled = new Map<number, string>();
		let column = -1;
		for (const cell of childrenOf(row, 'c')) {
			const letters = /^[A-Z]{1,3}/.exec(cell.attributes.r ?? '')?.[0];
			column = letters ? [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1 : column + 1;
			const {text, fault} = readCell(cell, lookups);
			if (isFilled(text) && column < mostColumns) {
				cells[column] = text;
			}

			if (fault) {
				spoiled.set(column, `${letters ? `cell ${letters}${number}` : 'a cell'} ${fault}`);
			}
		}

		// A picture spoils the row that it sits on, unless that is one of a template's numbered blanks.
		if (pictures.has(number) && cells.filter(isFilled).length > 1) {
			cells.forEach((_, index) => {
				spoiled.set(index, 'it has a picture, which a terminal cannot show.');
			});
		}

		if (cells.length > 0) {
			take({place: `row ${number}`, cells: Array.from(cells, cell => cell ?? ''), ...(spoiled.size > 0 && {spoiled})});
		}
	});
}

/** Counts, without parsing, the rows that have two values side by side. */
export function rowsWithPairs(xml: string): number {
	return countMatches(xml, /<\/(?:v|is)><\/c><c [^<>]{0,99}[^/]>(?=<(?:v|is)>).*?(?:<\/row>|$)/gs);
}

/** The rows, counted from 1, at which a drawing's pictures start. */
export function pictureRows(drawing: string): Set<number> {
	const rows = new Set<number>();
	eachElement(drawing, ['onecellanchor', 'twocellanchor'], anchor => {
		if (childOf(anchor, 'pic')) {
			rows.add(Number(childOf(childOf(anchor, 'from'), 'row')?.text) + 1);
		}
	});
	return rows;
}
