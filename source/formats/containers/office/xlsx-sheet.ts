/** One sheet of an .xlsx workbook, as rows of text. */
import {isFilled, mostColumns, type Row} from '../content.js';
import {childOf, childrenOf, eachElement} from '../xml.js';
import {type Lookups, readCell} from './xlsx-cells.js';

/** A drawing measures in units of which this many make a point. */
const unitsInAPoint = 12_700;
const usualRowPoints = 15;

/** The index of a column from its letters. */
const columnAt = (letters: string) => [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1;

/** Gives each row that has anything in it. A cell that is merged downwards counts in each of its rows. */
export function readSheet(xml: string, drawing: string, lookups: Lookups, counted: (row: Row) => Row): Row[] {
	const ranges = xml.matchAll(/mergeCell ref="([A-Z]+)(\d+):[A-Z]+(\d+)"/g);
	const mergedUntil = new Map(Array.from(ranges, ([, letters, first, last]) => [`${letters}${first}`, Number(last)]));
	const merged = new Map<number, {text: string; lastRow: number}>();
	const pictures = picturesIn(drawing);
	const rows: Row[] = [];
	let number = 0;
	eachElement(xml, ['row'], row => {
		number = Number(row.attributes.r) || number + 1;
		const cells: string[] = [];
		const spoiled = new Map<number, string>();
		const ratios: number[] = [];
		let column = -1;
		for (const cell of childrenOf(row, 'c')) {
			const letters = /^[A-Z]{1,3}/.exec(cell.attributes.r ?? '')?.[0];
			column = letters ? columnAt(letters) : column + 1;
			const {text, fault, isTime} = readCell(cell, lookups);
			const lastRow = mergedUntil.get(cell.attributes.r ?? '');
			if (isFilled(text) && column < mostColumns) cells[column] = text;
			if (lastRow && cells[column]) merged.set(column, {text, lastRow});
			if (fault) spoiled.set(column, `${letters ? `cell ${letters}${number}` : 'a cell'} ${fault}`);
			if (isTime) ratios.push(column);
		}

		if (cells.length === 0) return;
		for (const [index, {text, lastRow}] of merged) if (lastRow >= number) cells[index] ??= text;
		// A row that speaks of time shows that its times were meant.
		if (ratios.length > 0 && /time|clock|hour|minute|past|when/i.test(cells.join()))
			for (const index of ratios) spoiled.delete(index);

		// A picture that starts in the lower half of a row belongs to the next. On a template's numbered blank it is no loss.
		if ((pictures.get(number) ?? 0) > Number(row.attributes.ht ?? usualRowPoints) / 2) pictures.set(number + 1, 0);
		else if (pictures.has(number) && cells.filter(isFilled).length > 1) {
			for (const index of cells.keys()) spoiled.set(index, 'it has a picture, which a terminal cannot show.');
		}

		rows.push(
			counted({
				place: `row ${number}`,
				cells: Array.from(cells, cell => cell ?? ''),
				...(spoiled.size > 0 && {spoiled}),
			}),
		);
	});
	return rows;
}

/** The rows, counted from 1, at which pictures start, and how many points down for one that goes on into the next. */
function picturesIn(drawing: string): Map<number, number> {
	const pictures = new Map<number, number>();
	eachElement(drawing, ['onecellanchor', 'twocellanchor'], anchor => {
		const at = (end: string, name: string) => Number(childOf(childOf(anchor, end), name)?.text);
		const points = at('to', 'row') === at('from', 'row') ? 0 : at('from', 'rowoff') / unitsInAPoint || 0;
		if (childOf(anchor, 'pic')) pictures.set(at('from', 'row') + 1, points);
	});
	return pictures;
}
