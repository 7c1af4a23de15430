/** The four reports: games and answers, each as a table and as CSV. Each comes a piece at a time. */
import {commonestWrong, type Tally, tallyMisses} from '../results/misses.js';
import type {SavedAnswer, SavedGame, SavedQuestion} from '../results/reports.js';
import {csvRow, csvStart} from '../text/csv.js';
import {grouped, pounds} from '../text/wording.js';
import {toMinute, toSecond} from './results-dates.js';
import {type Column, table} from './results-table.js';

type AnswersByGame = Iterable<[SavedGame, SavedAnswer[]]>;

const gameColumns: Column<SavedGame>[] = [
	{title: 'Played', cell: ({playedAt}) => toMinute(playedAt)},
	{title: 'Player', cell: ({player}) => player},
	{title: 'Game', cell: ({game}) => game},
	{title: 'Outcome', cell: ({outcome}) => outcome},
	{title: 'Money', kind: 'number', cell: ({money}) => (money === null ? '' : pounds(money))},
	{title: 'Right', kind: 'number', cell: ({right, asked}) => (asked === 0 ? '' : `${right}/${asked}`)},
	{title: 'Room', cell: ({room}) => room ?? ''},
	{title: 'Round', kind: 'number', cell: ({round}) => String(round ?? '')},
	{title: 'Pack', kind: 'prose', cell: ({pack}) => pack},
];

const missedColumn: Column<Tally> = {
	title: 'Missed',
	kind: 'number',
	cell: ({missed, asked}) => `${grouped(missed)} of ${grouped(asked)}`,
};

const questionColumns: Column<Tally>[] = [
	missedColumn,
	{title: 'Question', kind: 'prose', cell: ({question}) => question.question},
	{title: 'Answer', kind: 'prose', cell: ({question}) => question.answer},
	{
		title: 'Commonest wrong answer',
		kind: 'prose',
		cell(tally) {
			const wrong = commonestWrong(tally);
			return wrong ? `${wrong.given} (${grouped(wrong.count)})` : '';
		},
	},
];

const skillColumns: Column<Tally>[] = [missedColumn, {title: 'Maths skill', cell: ({question}) => question.skill}];

/** A line for each game. */
export function gamesTable(games: readonly SavedGame[], width?: number): Iterable<string> {
	return table(gameColumns, games, width);
}

/** A line for each written question, then one for each maths skill, most missed first. */
export function* answersTable(answers: AnswersByGame, width?: number): Generator<string> {
	const {questions, skills} = tallyMisses(answers);
	if (questions.length > 0) yield* table(questionColumns, questions, width);
	if (questions.length > 0 && skills.length > 0) yield '\n';
	if (skills.length > 0) yield* table(skillColumns, skills, width);
}

/** A row for each game. */
export function* gamesCsv(games: readonly SavedGame[]): Generator<string> {
	yield csvStart +
		csvRow(['played_at', 'player', 'game', 'outcome', 'money', 'right', 'asked', 'room', 'round', 'pack']);
	for (const {playedAt, player, game, outcome, money, right, asked, room, round, pack} of games) {
		yield csvRow([toSecond(playedAt), player, game, outcome, money ?? '', right, asked, room ?? '', round ?? '', pack]);
	}
}

/** Some cells of a row, to be followed by more. */
function leadingCells(cells: readonly (string | number)[]): string {
	return `${csvRow(cells).trimEnd()},`;
}

/** A row for each answer. The cells of a game, and those of a question, are escaped once and used many times. */
export function* answersCsv(answersByGame: AnswersByGame): Generator<string> {
	yield csvStart + csvRow('played_at,player,game,room,round,pack,topic,skill,question,answer,given,right'.split(','));
	const escaped = new Map<SavedQuestion, {cells: string; usualEnding: string}>();

	/** A row from its question on. Most end alike, with the answer given just as it is written. */
	function ending({question, given, isRight}: SavedAnswer): string {
		let known = escaped.get(question);
		if (!known) {
			const cells = leadingCells([question.topic, question.skill, question.question, question.answer]);
			known = {cells, usualEnding: cells + csvRow([question.answer, 1])};
			escaped.set(question, known);
		}

		return isRight && given === question.answer ? known.usualEnding : known.cells + csvRow([given, isRight ? 1 : 0]);
	}

	for (const [{playedAt, player, game, room, round, pack}, answers] of answersByGame) {
		const gameCells = leadingCells([toSecond(playedAt), player, game, room ?? '', round ?? '', pack]);
		yield answers.map(answer => gameCells + ending(answer)).join('');
	}
}
