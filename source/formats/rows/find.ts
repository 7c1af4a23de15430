/** Finds the questions in tables: a teacher's own, a quiz site's template, or cards. */
import {languageNamedBy} from '../../questions/languages.js';
import {listed} from '../../text/wording.js';
import {filledCount, isFilled, mostColumns, type Row, type Rows, type Table} from '../containers/content.js';
import {FileFault, type Found, quoted} from '../entry.js';
import {headingOf, isNumberingHeading} from '../headings.js';
import type {ColumnName} from '../options.js';
import {commonest, shareOf} from '../shares.js';
import {fromBlackboard} from './blackboard.js';
import {withHeadingsFollowed} from './contents.js';
import {findHeadings, namesBothSides} from './find-headings.js';
import {layoutOf} from './layout.js';
import {readRows} from './read-rows.js';
import {inferLayout} from './unheaded.js';

/** What the two columns of a list to be learned are often headed, besides a language. */
const subject = /^(?:country|state|capital(?: city)?|element|symbol|event|date|year|singular|plural)$/i;

/** Reads every sheet of questions. Where some have headings for them, the rest are left out with a warning. */
export function findInRows({format, tables}: Rows, columns?: readonly ColumnName[]): Found {
	const sheets = tables.filter(({rows}) => rows.length > 0);
	const filled = sheets.length > 1 ? sheets.map(withSheetName) : sheets;
	const rank = ({rows}: Table) => {
		const headings = rows[findHeadings(rows)];
		return headings ? (namesBothSides(headings) ? 3 : 2) : Number(rows.some(row => filledCount(row) > 1));
	};
	const best = Math.max(0, ...filled.map(rank));
	const remedy = 'Put each question and its answer in two columns, headed Question and Answer';
	if (filled.length === 0) throw new FileFault(`it is empty. ${remedy}.`);
	if (best === 0)
		throw new FileFault(`no questions were found in it. ${remedy}, or letter its choices and add "Answer: B" lines.`);

	const found = filled.filter(table => rank(table) === best).map(table => readTable(table, format, columns));
	const leftOut = filled
		.filter(table => rank(table) < best)
		.map(
			({name = ''}) => `sheet ${quoted(name)}: no table of questions was found. ${remedy}. That sheet was left out.`,
		);
	return {
		format,
		...found[0],
		entries: found.flatMap(({entries}) => entries),
		warnings: [...found.flatMap(({warnings = []}) => warnings), ...leftOut],
	};
}

/** With several sheets, a row's place must say which. */
function withSheetName(table: Table): Table {
	const sheet = `sheet ${quoted(table.name ?? '')}`;
	return {...table, rows: table.rows.map(row => ({...row, place: `${sheet}, ${row.place}`}))};
}

/** Goes by `columns`, else by the headings, else by what the cells hold. */
function readTable({name, rows: all}: Table, format: string, columns?: readonly ColumnName[]): Found {
	const blackboard = fromBlackboard(all);
	if (blackboard) return {format: 'Blackboard', entries: blackboard, markup: 'html'};

	const warnings: string[] = [];
	const {top, isKnown, body: written, above} = partsOf(all);
	const body = top ? withHeadingsFollowed(top, written) : written;
	if (top && !isKnown) warnings.push(`${top.place}: this was taken for a row of headings, not a question.`);
	const named = columns?.map(column => (column === '-' ? '#' : column.replace('option', 'options')));
	const headings = named ? {place: '--columns', cells: named} : isKnown ? top : undefined;
	// Nothing slips sideways in a workbook, so a cell beyond the headings is only a note.
	const headedWidth =
		name !== undefined
			? mostColumns
			: named
				? Math.max(named.length, commonest(body.map(({cells}) => cells.length)) ?? 0)
				: Number(top?.cells.length);
	const {layout, rows, width} = headings
		? {layout: layoutOf(headings, body, warnings), rows: body, width: headedWidth}
		: inferLayout(body, warnings);

	const isUnused = (cell: string, index: number) =>
		isFilled(cell) && !isNumberingHeading(cell) && !layout.columns.some(column => column.index === index);
	const unused = headings?.cells.slice(0, mostColumns).filter(isUnused) ?? [];
	if (unused.length > 0)
		warnings.push(`${headings?.place}: these columns were not read: ${listed(unused.slice(0, 10).map(quoted))}.`);
	const languages = top?.cells.slice(0, mostColumns).map(cell => languageNamedBy(cell.slice(0, 100)));
	const misplaced = above.map(({place}) => ({
		place,
		reason: 'it is above the headings. If it is a question, move it below them.',
	}));
	return {
		format: layout.template ?? (layout.areCards && !headings && format === 'TSV' ? 'Quizlet' : format),
		entries: [...misplaced, ...readRows(rows, {...layout, languages}, width, warnings)],
		warnings,
		markup: layout.columns.some(({role}) => role === 'ask') ? 'literal' : format === 'Anki' ? undefined : 'html',
		doubt: headings ? (unused.length > 0 ? 'unused' : undefined) : 'unheaded',
	};
}

/** A table's headings, whether they are ones that we know, the rows under them, and any full rows above them. */
function partsOf(rows: readonly Row[]): {top?: Row; isKnown?: boolean; body: Row[]; above: Row[]} {
	const start = findHeadings(rows);
	const top = rows[start];
	if (!top) {
		const body = rows.slice(
			Math.max(
				rows.findIndex(row => !isTitle(row)),
				0,
			),
		);
		return {top: seemsLikeHeadings(body) ? body.shift() : undefined, body, above: []};
	}

	return {
		top,
		// A pair such as "pregunta" and "question" does not say which column is which.
		isKnown: filledCount(top) > 2 || !top.cells.filter(isFilled).every(cell => headingOf(cell)?.role === 'question'),
		body: rows.slice(start + 1).filter(row => !repeats(row, top)),
		above: rows.slice(0, start).filter(row => filledCount(row) >= filledCount(top) && !isTitle(row)),
	};
}

/** Whether the first row is headings of another kind: a list's subjects, or a word or two above nothing but questions. */
function seemsLikeHeadings([first, ...rest]: readonly Row[]): boolean {
	const isBrief = first?.cells.every(cell =>
		/^\s*(?:[\p{L}\p{M}]+(?:[ _][\p{L}\p{M}]+){0,2}[ _]?\d?\s*)?$/u.test(cell.slice(0, 100)),
	);
	const namesSubjects = (row?: Row) =>
		row?.cells.filter(isFilled).every(cell => subject.test(cell.trim()) || languageNamedBy(cell.slice(0, 100)));
	const isSubjects = namesSubjects(first) && !namesSubjects(rest[0]) && rest.length > 0;
	return Boolean(
		isSubjects ||
			(isBrief && rest.length > 1 && shareOf(rest, ({cells}) => cells.some(cell => /[?？؟]/.test(cell))) > 0.8),
	);
}

/** Whether a row at the top is a title or a label such as "Teacher:", rather than a question. */
function isTitle(row: Row): boolean {
	const first = row.cells.find(isFilled)?.trim() ?? '';
	return filledCount(row) === 1
		? !first.endsWith('?') && !row.spoiled
		: /^(?:title|name|class|teacher|author|date|subject|exported|created)(?: \w+)?:$/i.test(first);
}

/** Whether a row is the headings again, as where two files were joined. */
function repeats({cells}: Row, headings: Row): boolean {
	return headings.cells.every((heading, index) => heading.trim() === (cells[index] ?? '').trim());
}
