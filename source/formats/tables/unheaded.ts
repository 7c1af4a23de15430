/** Works out the columns of a table that has no headings, where its cells leave no doubt. */
import {cleanLine} from '../../text/clean.js';
import {FileFault} from '../entry.js';
import {keyKinds, readingsOf} from '../key-readings.js';
import {type Column, type Layout, templateRules} from './layout.js';
import {commonest, filledCount, isFilled, mostColumns, type Row, shareOf} from './row.js';

/** The share of rows that must fit a layout. The rest are skipped one by one. */
const enough = 0.6;

/** Gives the layout and the rows to read by it. Throws if nothing shows which column is the answer. */
export function inferLayout(
	rows: readonly Row[],
	warnings: string[],
): {layout: Layout; rows: readonly Row[]; width: number} {
	const sample = rows.filter(row => filledCount(row) > 1).slice(0, 200);
	const lastOf = ({cells}: Row) => cells.findLastIndex(isFilled);
	const cellsAt = (index: number) => sample.map(({cells}) => cells[index]?.trim() ?? '');
	const width = Math.min(mostColumns, 1 + Math.max(0, ...sample.map(lastOf)));
	let used = [...Array(width).keys()].filter(index => cellsAt(index).some(isFilled));
	const isWide = shareOf(sample, row => filledCount(row) > 2) > 0.5;
	if (isWide && isNumbering(cellsAt(used[0] ?? 0), cellsAt(used[1] ?? 0))) {
		used = used.slice(1);
	}

	const [question = 0, ...others] = used;
	const arrange = (answer: number, choices: readonly number[]): Column[] => [
		{role: 'question', index: question},
		{role: 'answer', index: answer},
		...choices.map(index => ({role: 'choice' as const, index})),
	];
	if (!isWide || others.length === 1) {
		const answer = others[0] ?? question + 1;
		const asks = (index: number) => shareOf(cellsAt(index), cell => cell.endsWith('?'));
		const columns: Column[] =
			asks(answer) > enough && asks(question) === 0
				? [
						{role: 'question', index: answer},
						{role: 'answer', index: question},
					]
				: arrange(answer, []);
		return {layout: {columns, rules: {}, areCards: true}, rows, width: answer + 1};
	}

	// The templates end with the seconds allowed and the answer's number, in either order.
	const lastTwo = others.slice(-2);
	const time = lastTwo.find(index => shareOf(cellsAt(index), cell => /^\d+$/.test(cell) && Number(cell) >= 5) > enough);
	const key = lastTwo.find(index => shareOf(cellsAt(index), cell => /^[1-4](?:[ ,.;]+[0-4])*$/.test(cell)) > enough);
	if (time !== undefined && key !== undefined && lastTwo[0] === question + 5) {
		const choices = [1, 2, 3, 4].map(offset => question + offset);
		return {layout: {columns: arrange(key, choices), rules: templateRules, template: 'Blooket'}, rows, width};
	}

	// A column of letters ends the choices, whatever follows it.
	const letters = others.slice(2, -1).find(index => shareOf(cellsAt(index), cell => /^[a-h]$/i.test(cell)) > 0.9);
	if (letters !== undefined && shareOf(cellsAt(letters - 1), cell => cell.length === 1) < enough) {
		warnings.push('the columns after the letter of the right answer have no headings, so they were not read.');
		const choices = [...Array(letters).keys()].slice(question + 1);
		return {layout: {columns: arrange(letters, choices), rules: {kind: 'letter'}}, rows, width: mostColumns};
	}

	// A row with fewer choices may stop short, with its key still last.
	const last = others.at(-1) ?? 0;
	const aligned = (row: Row): Row => {
		const end = lastOf(row);
		const gap = Array<string>(Math.max(0, last - end)).fill('');
		return row.cells.length > last || end < question + 3 ? row : {...row, cells: row.cells.toSpliced(end, 0, ...gap)};
	};

	const between = [...Array(last + 1).keys()].slice(question + 1);
	const answer = [last, others[0] ?? 0].find(index => {
		const choices = between.filter(other => other !== index);
		return choices.length > 1 && shareOf(sample.map(aligned), row => namesAChoice(row, index, choices)) > enough;
	});
	if (answer === undefined) {
		const count = commonest(sample.map(filledCount));
		throw new FileFault(
			`it has ${count} columns, and nothing says which holds the right answer. Add a first row of headings, such as Question, Answer, Wrong 1, Wrong 2.`,
			sample[0]?.place,
		);
	}

	const columns = arrange(
		answer,
		between.filter(index => index !== answer),
	);
	return {layout: {columns, rules: {}}, rows: answer === last ? rows.map(aligned) : rows, width};
}

/** Whether a column only numbers the rows: whole numbers, beside words. */
function isNumbering(cells: readonly string[], next: readonly string[]): boolean {
	const isRowNumber = (cell: string, index: number) => /^Q?\d+\.?0?$/i.test(cell) && cell !== cells[index - 1];
	return (
		cells.filter(isRowNumber).length > cells.length * enough && shareOf(next, cell => /[^\d\s.,-]/.test(cell)) > enough
	);
}

/** Whether one cell picks out one of the others. */
function namesAChoice({cells}: Row, key: number, choices: readonly number[]): boolean {
	const text = (index: number) => cleanLine(cells[index] ?? '');
	const readings = readingsOf(text(key), choices.map(text));
	return keyKinds.some(kind => readings[kind]);
}
