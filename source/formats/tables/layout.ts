/** Which column of a table holds what, going by its headings. */

import {listed} from '../../text/wording.js';
import {indexRules, type KeyRules} from '../answer-key.js';
import {FileFault, quoted} from '../entry.js';
import {type Heading, headingOf, isIndexHeading, isNumberingHeading, type Role} from '../headings.js';
import {isFilled, mostColumns, type Row} from './row.js';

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
	/** 0 where the headings start at "Option 0". */
	firstNumber?: 0;
}>;

/** Kahoot's and Blooket's answers are numbers, and any one of several is right. */
export const templateRules: KeyRules = {kind: 'number', allowsEither: true};

/** Reads a row of headings. Throws if the question or its answer has no column, or has two. */
export function layoutOf(headings: Row, below: readonly Row[]): Layout {
	const cells = headings.cells.slice(0, mostColumns);
	const headed = cells.flatMap((cell, index) => {
		const heading = headingOf(cell);
		return heading ? [{...heading, index}] : [];
	});
	const all = (role: Role) => headed.filter(column => column.role === role);
	const unknown = cells.flatMap((cell, index) =>
		isFilled(cell) && !headingOf(cell) && !isNumberingHeading(cell) ? [{index}] : [],
	);

	// A column of row numbers is often headed "Question" too.
	const hasWords = ({index}: {index: number}) =>
		below.slice(0, 200).some(row => /[^\d\s.]/.test(row.cells[index] ?? ''));
	const asked = [all('question').filter(hasWords), all('term').filter(hasWords), all('question'), all('term'), unknown];
	const question = onlyColumn('Question', asked, headings);

	// Beside a "Correct" column, plain "Answer" columns are the choices. So is "A", but beside "Q" alone it is the answer.
	const hasKey = all('correct').length > 0;
	const offered = all('choice').length === 0 && all('wrong').length === 0 && hasKey ? all('answer') : all('choice');
	const loneChoice = offered.length === 1 && offered[0]?.position === 0 ? offered : [];
	const others = offered.length > 0 ? [] : unknown.filter(({index}) => index !== question);
	const answer = onlyColumn(
		'Correct answer',
		[all('correct'), all('answer'), all('definition'), loneChoice, others],
		headings,
	);

	// In "Correct answer, Option 2, Option 3" the answer stands for the first choice, and the rest are wrong.
	const areWrong = offered.every(({position = 0, index}) => position > 0 && index > answer);
	const choices = offered.filter(({index}) => index !== answer);
	const withRole = (role: Role) => choices.map(column => ({...column, role}));
	const lists = [
		areWrong ? [] : withRole('choice'),
		[...all('wrong'), ...(areWrong ? withRole('wrong') : [])],
		all('accept'),
	];
	const details = (['within', 'why', 'level', 'ask', 'pack', 'topic', 'media'] as const).flatMap(role =>
		all(role).slice(0, 1),
	);
	const isTemplate = all('time').length > 0 && hasKey && cells.some(cell => /^\s*answer[ _]*1/i.test(cell));
	const maker = cells.some(cell => /question[ _]*#/i.test(cell)) ? 'Blooket' : 'Kahoot';
	return {
		columns: [
			{role: 'question', index: question},
			{role: 'answer', index: answer},
			...lists.flatMap(group => inOrder(group, cells)),
			...details,
		],
		rules: isTemplate ? templateRules : rulesFrom(cells[answer] ?? ''),
		template: isTemplate ? maker : undefined,
		areCards: all('question').length === 0 && all('definition').length > 0,
		firstNumber: choices.some(({position}) => position === -1) ? 0 : undefined,
	};
}

/** The column of the first group that has any. Throws unless there is exactly one. */
function onlyColumn(name: string, groups: readonly (readonly {index: number}[])[], {cells, place}: Row): number {
	const group = groups.find(each => each.length > 0) ?? [];
	if (group[0] && group.length === 1) {
		return group[0].index;
	}

	const names = listed(
		group.slice(0, 5).map(({index}) => quoted(cells[index] ?? '')),
		'or',
	);
	const doubt = names === '' ? 'no column has' : `${names} could each have`;
	throw new FileFault(`${doubt} the ${name.toLowerCase()}. Head the right column, and no other, "${name}".`, place);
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
	if (isIndexHeading(heading)) {
		return indexRules;
	}

	const kind = (['number', 'letter', 'text'] as const).find(word =>
		heading.toLowerCase().replace('#', 'number').includes(word),
	);
	return {kind, allowsEither: heading.includes('(s)')};
}
