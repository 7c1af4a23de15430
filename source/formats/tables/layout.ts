/** Which column of a table holds what, going by its headings. */
import type {KeyRules} from '../answer-key.js';
import {FileFault, quoted} from '../entry.js';
import {type Heading, headingOf, type Role} from '../headings.js';
import {isFilled, type Row} from './row.js';

/** A column. One that `isList` holds several choices in each cell. */
export type Column = Readonly<{role: Role; index: number; isList?: boolean}>;

/** How to read a table's rows. Choice columns are in the order of their letters or numbers. */
export type Layout = Readonly<{
	columns: readonly Column[];
	rules: KeyRules;
	/** The program whose template it is. */
	template?: 'Kahoot' | 'Blooket';
	/** Terms and definitions, which can be asked either way round. */
	areCards?: boolean;
}>;

/** Kahoot's and Blooket's answers are numbers, and any one of several is right. */
export const templateRules: KeyRules = {kind: 'number', allowsEither: true};

const rowsSearched = 40;
const answerRoles: readonly Role[] = ['correct', 'answer', 'definition', 'choice', 'wrong'];

/** The index of the row of headings, or -1. Titles and instructions may come before it. */
export function findHeadings(rows: readonly Pick<Row, 'cells'>[]): number {
	let widest = 0;
	return rows.slice(0, rowsSearched).findIndex(({cells}) => {
		const filled = cells.slice(0, 300).filter(isFilled);
		const headings = filled.flatMap(cell => headingOf(cell) ?? []);
		const has = (role: Role) => headings.some(heading => heading.role === role);
		const hasAnswers = answerRoles.some(has);
		// Everyday words, such as "front" and "back", are headings only where no row above is as wide.
		const isWidest = filled.length > Math.max(widest, 1);
		widest = Math.max(widest, filled.length);
		const namedChoices = filled.filter(cell => cell.length > 4 && headingOf(cell)?.position !== undefined);
		return (
			(has('question') && (hasAnswers || isWidest)) ||
			(isWidest && has('term') && hasAnswers) ||
			(isWidest && (has('correct') || has('answer')) && namedChoices.length > 1 && !namesItsOwnCell(filled)) ||
			(isWidest &&
				filled.slice(1).some(cell => /^\s*(?:correct[ _]?answer|answers?)\s*$/i.test(cell)) &&
				!filled.some(cell => cell.includes('?')))
		);
	});
}

/** Reads a row of headings. Throws if the question or its answer has no column, or has two. */
export function layoutOf({cells, place}: Row, below: readonly Row[]): Layout {
	const headed = cells.flatMap((cell, index) => {
		const heading = headingOf(cell);
		return heading ? [{...heading, index}] : [];
	});
	const all = (role: Role) => headed.filter(column => column.role === role);
	const isUsed = (index: number, test: RegExp) => below.slice(0, 200).some(row => test.test(row.cells[index] ?? ''));
	const unknown = [...cells.keys()].filter(index => isFilled(cells[index]) && !headingOf(cells[index] ?? ''));
	const only = (name: string, groups: readonly (readonly {index: number}[])[], others: readonly number[]): number => {
		const candidates = groups.find(group => group.length > 0)?.map(({index}) => index) ?? others;
		// A column of row numbers is often headed "Question" too.
		const worded = candidates.filter(index => isUsed(index, /[^\d\s.]/));
		const [index, second] = candidates.length > 1 && name === 'Question' ? worded : candidates;
		if (index === undefined || second !== undefined) {
			const names = (indexes: number[]) => indexes.map(each => quoted(cells[each] ?? '')).join(' or ');
			const doubt = index === undefined || second === undefined ? '' : ` It could be ${names([index, second])}.`;
			throw new FileFault(
				`no one column is headed "${name}".${doubt} Give the right column, and no other, that heading.`,
				place,
			);
		}

		return index;
	};

	const question = only('Question', [all('question'), all('term')], unknown);
	// Beside a "Correct" column, plain "Answer" columns are the choices. So is "A", but beside "Q" alone it is the answer.
	const hasKey = all('correct').length > 0;
	const choices = [
		...all('choice'),
		...(hasKey && all('choice').length === 0 && all('wrong').length === 0 ? all('answer') : []),
	];
	const loneChoice = choices.length === 1 && choices[0]?.position !== undefined ? choices : [];
	const answer = only(
		'Correct answer',
		[all('correct'), all('answer'), all('definition'), loneChoice],
		choices.length > 0 ? [] : unknown.filter(index => index !== question),
	);
	const lists = [
		choices.filter(({index}) => index !== answer).map(column => ({...column, role: 'choice' as const})),
		all('wrong'),
		all('accept'),
	];
	const details = (['within', 'why', 'level', 'ask', 'pack', 'topic'] as const).flatMap(role => all(role).slice(0, 1));
	const isTemplate = all('time').length > 0 && hasKey && cells.some(cell => /^\s*answer[ _]*1/i.test(cell));
	return {
		columns: [
			{role: 'question', index: question},
			{role: 'answer', index: answer},
			...lists.flatMap(group => inOrder(group, cells)),
			...details,
		],
		rules: isTemplate ? templateRules : rulesFrom(cells[answer] ?? ''),
		template: isTemplate ? (cells.some(cell => /question[ _]*#/i.test(cell)) ? 'Blooket' : 'Kahoot') : undefined,
		areCards: all('question').length === 0 && all('definition').length > 0,
	};
}

/** Whether a cell repeats, as a question's answer repeats one of its choices. */
function namesItsOwnCell(cells: readonly string[]): boolean {
	return new Set(cells).size < cells.length;
}

/** Sorts columns by their letters or numbers, with an empty column where one is missing, so that keys still match. */
function inOrder(group: readonly (Heading & {index: number})[], cells: readonly string[]): Column[] {
	const [first] = group;
	if (first && group.length === 1 && first.position === undefined) {
		// "Wrong answer" is one answer, and may hold a comma.
		return [{...first, isList: !/(?:answer|option|choice|distractor)\s*$/i.test(cells[first.index] ?? '')}];
	}

	const positions = group.map(({position}) => position ?? -1);
	if (!first || new Set(positions).size < group.length || first.role !== 'choice') {
		return [...group].sort((one, other) => (one.position ?? -1) - (other.position ?? -1));
	}

	const start = Math.min(0, ...positions);
	return Array.from({length: Math.max(...positions) - start + 1}, (_, offset) => ({
		role: 'choice',
		index: group[positions.indexOf(start + offset)]?.index ?? -1,
	}));
}

/** A heading such as "Answer number" says what kind of key is under it. */
function rulesFrom(heading: string): KeyRules {
	const kind = (['number', 'letter', 'text'] as const).find(word =>
		heading.toLowerCase().replace('#', 'number').includes(word),
	);
	return {kind, allowsEither: heading.includes('(s)'), mayCountFromZero: /index/i.test(heading)};
}
