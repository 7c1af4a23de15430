/** Finds a table's row of headings, under any titles and instructions. */
import {headingOf, type Role} from '../headings.js';
import {filledCount, isFilled, mostColumns, type Row} from './row.js';

/** How far down the headings may be. */
export const rowsSearched = 40;

const answerRoles: readonly Role[] = ['correct', 'answer', 'definition', 'choice', 'wrong'];

/** The index of the row of headings, or -1. */
export function findHeadings(rows: readonly Row[]): number {
	const top = rows.slice(0, rowsSearched).map(({cells}) => {
		const filled = cells.slice(0, mostColumns).filter(isFilled);
		// A row that starts by asking something is a question, even if its choices are words like "Answer".
		const headings = /\S .*\?\s*$/.test(filled[0]?.slice(-500) ?? '') ? [] : filled.map(headingOf);
		const has = (role: Role) => headings.some(heading => heading?.role === role);
		return {filled, has, hasAnswers: answerRoles.some(has)};
	});
	const sure = top.findIndex(({has, hasAnswers}) => has('question') && hasAnswers);
	if (sure >= 0) {
		return sure;
	}

	// Half a pair, or everyday words such as "front" and "back", count only where no row above is as wide.
	return top.findIndex(({filled, has, hasAnswers}, index) => {
		const isWidest = filled.length > Math.max(1, ...top.slice(0, index).map(above => above.filled.length));
		const namesAnswer =
			(has('correct') || has('answer')) && filled.slice(1).some(cell => /answer|^correct/i.test(cell));
		return isWidest && (has('question') || (has('term') && hasAnswers) || namesAnswer);
	});
}

/** How many rows with two cells filled come before the questions, for counts that take such rows for questions. */
export function pairsBeforeQuestions(rows: readonly Row[]): number {
	return rows.slice(0, findHeadings(rows) + 1).filter(row => filledCount(row) > 1).length;
}
