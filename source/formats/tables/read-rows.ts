/** Reads a table's rows into questions, once it is known which column holds what. */
import {longest} from '../../questions/question.js';
import {type Keyed, resolveKeys} from '../answer-key.js';
import {fromChoices, trueOrFalse} from '../choices.js';
import {type Entry, mediaReason} from '../entry.js';
import {isMedia, type Role} from '../headings.js';
import {choicesInside} from '../key-readings.js';
import {limitQuestions} from '../limits.js';
import type {Layout} from './layout.js';
import {listSplitter} from './lists.js';
import {isFilled, type Row, shareOf} from './row.js';

const shortVerdict = /^\s*(?:t|f|true|false)\s*$/i;

/** Gives an entry for each row that has anything in it. A row with more than `width` cells has slipped sideways. */
export function readRows(allRows: readonly Row[], layout: Layout, width: number, warnings: string[]): Entry[] {
	const {columns, rules} = layout;
	const indexes = new Map(columns.map(({role, index}) => [role, index]));
	const cellOf = ({cells}: Row, role: Role) => cells[indexes.get(role) ?? -1] ?? '';
	const listReader = (role: Role) => {
		const group = columns.filter(column => column.role === role);
		const split =
			group[0]?.isList &&
			listSplitter(
				allRows.map(row => cellOf(row, role)),
				role === 'choice',
			);
		return (row: Row) =>
			split ? split(cellOf(row, role), cellOf(row, 'answer')) : group.map(({index}) => row.cells[index] ?? '');
	};

	const [choicesOf, wrongOf, acceptOf] = [listReader('choice'), listReader('wrong'), listReader('accept')];
	// A template's empty rows come with their numbers and times filled in.
	const needed = columns.filter(({role}) =>
		['question', 'choice', 'wrong', layout.template ? '' : 'answer'].includes(role),
	);
	const rows = allRows.filter(row => row.spoiled || needed.some(({index}) => isFilled(row.cells[index])));
	limitQuestions(rows.length);
	const isTurned = layout.areCards && needsTurning(rows.map(row => [cellOf(row, 'question'), cellOf(row, 'answer')]));
	if (isTurned) {
		warnings.push('the definitions are too long to be answers, so each is asked, and its term is the answer.');
	}

	// A table with an "Ask" column is one of ours, and says for itself how each question may be asked.
	const isOurs = indexes.has('ask');
	// T and F stand for true and false only where no answer is anything else.
	const answers = rows.map(row => cellOf(row, 'answer')).filter(isFilled);
	const areVerdicts = answers.length > 1 && answers.every(answer => shortVerdict.test(answer));
	const verdict = areVerdicts ? shortVerdict : /^\s*(?:true|false)\s*$/i;
	const items = rows.map((row): Entry | Keyed => {
		const {place} = row;
		const cell = (role: Role) => cellOf(row, role);
		const reason =
			columns.map(({index}) => row.spoiled?.get(index)).find(Boolean) ??
			slipped(row, width, indexes.get('question') ?? 0) ??
			(isMedia(cell('media')) ? mediaReason : undefined);
		if (reason) {
			return {place, reason};
		}

		const [question, answer] = isTurned ? [cell('answer'), cell('question')] : [cell('question'), cell('answer')];
		const stem = {
			place,
			question,
			accept: acceptOf(row),
			within: cell('within'),
			why: cell('why'),
			level: cell('level'),
			ask: isOurs ? cell('ask') : undefined,
			pack: cell('pack'),
			topic: cell('topic'),
		};
		const choices = choicesOf(row);
		const wrong = wrongOf(row).filter(isFilled);
		if (choices.some(isFilled) || layout.template) {
			return {stem, choices, key: answer, firstNumber: layout.firstNumber};
		}

		const inside = isOurs || wrong.length > 0 ? undefined : choicesInside(question, answer);
		if (inside) {
			return {stem: {...stem, question: inside.question}, choices: inside.choices, key: answer};
		}

		if (indexes.has('choice') && /^\s*[a-e]\s*$/i.test(answer)) {
			return {place, reason: 'the right answer is a letter, but the row has no choices. Add them.'};
		}

		if (!isOurs && wrong.length === 0 && verdict.test(answer)) {
			return trueOrFalse(stem, /t/i.test(answer));
		}

		return isOurs || wrong.length === 0 ? {...stem, answer, wrong} : fromChoices(stem, [answer, ...wrong], [0]);
	});
	return resolveKeys(items, rules, warnings);
}

/** Whether to ask the definitions: they are too long to be answers too often, and the terms are not questions. */
function needsTurning(cards: readonly (readonly [string, string])[]): boolean {
	const longShare = (side: 0 | 1) => shareOf(cards, card => card[side].trim().length > longest.choice);
	const areQuestions = shareOf(cards, ([term]) => /[?=:]\s*$|___/.test(term)) > 0.3;
	return !areQuestions && longShare(1) >= 0.1 && longShare(1) > longShare(0);
}

/** Says so if a separator inside a cell has pushed the rest of the row along. */
function slipped({cells}: Row, width: number, question: number): string | undefined {
	const isSplit = cells.length > width && !cells[question]?.includes('?') && cells[question + 1]?.endsWith('?');
	return isSplit || cells.findLastIndex(isFilled) >= width
		? 'it has more cells than the table has columns. If a cell holds a comma or another separator, put it in quotes.'
		: undefined;
}
