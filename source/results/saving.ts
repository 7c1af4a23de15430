/** Writes games and answers. */
import type {Answer} from '../questions/card.js';
import type {Question} from '../questions/question.js';
import {cleanLine} from '../text/clean.js';
import {enrol, idsSeenBy} from './players.js';
import type {GameEnd, GameStart} from './results.js';
import type {Database} from './sqlite.js';

/** A game in play, with whatever has happened in it that is not yet in the file. */
export type Draft = {
	readonly start: GameStart;
	readonly playedAtMs: number;
	/** Its row, once it has one. */
	id?: number;
	answers: Answer[];
	end?: GameEnd;
	isPersonalBest: boolean;
};

/** Makes a game's row. */
function addGame(database: Database, {start, playedAtMs}: Draft): number {
	return database.run(
		`insert into games (player_id, name, played_at_ms, game, room, round, pack, contest, score_table)
		values (?, ?, ?, ?, ?, ?, ?, ?, ?)`,
		enrol(database, start.player),
		cleanLine(start.player.name),
		playedAtMs,
		start.game,
		start.room ?? null,
		start.round ?? null,
		cleanLine(start.pack),
		start.contest ?? null,
		start.table ?? null,
	);
}

/** The row that holds this very version of a question, which is made if it is new. */
function keepQuestion(database: Database, {id: hash, question, answer, topic, skill, ...details}: Question): number {
	const values = [hash, question, answer, topic ?? null, skill ?? null, JSON.stringify(details)];
	const [[id] = []] = database.rows<[number]>(
		'select id from questions where hash = ? and (question, answer, topic, skill, details) is (?, ?, ?, ?, ?)',
		...values,
	);
	return (
		id ??
		database.run(
			'insert into questions (hash, question, answer, topic, skill, details) values (?, ?, ?, ?, ?, ?)',
			...values,
		)
	);
}

/** Adds an answer, and keeps the game's counts and the player's progress in step with it. */
function addAnswer(database: Database, gameId: number, playerId: number, {question, given, isRight}: Answer): void {
	const questionId = keepQuestion(database, question);
	const mark = isRight ? 1 : 0;
	const answerId = database.run(
		'insert into answers (game_id, question_id, given, is_right) values (?, ?, ?, ?)',
		gameId,
		questionId,
		cleanLine(given),
		mark,
	);
	database.run(
		'update games set asked_count = asked_count + 1, right_count = right_count + ? where id = ?',
		mark,
		gameId,
	);
	database.run(
		`insert into progress (player_id, hash, question_id, is_written, last_asked) values (?1, ?2, ?3, ?4, ?5)
		on conflict do update set question_id = ?3, is_written = is_written or ?4, last_asked = ?5`,
		playerId,
		question.id,
		questionId,
		question.skill === undefined ? 1 : 0,
		answerId,
	);
	if (isRight) {
		database.run(
			`update progress set last_right = last_asked, right_game_id = ?1,
				last_right_elsewhere = iif(right_game_id = ?1, last_right_elsewhere, last_right)
			where player_id = ?2 and hash = ?3`,
			gameId,
			playerId,
			question.id,
		);
	} else {
		database.run(
			'update progress set last_missed = last_asked where player_id = ? and hash = ?',
			playerId,
			question.id,
		);
	}
}

/** Ends a game, and says whether it beats all that the player had done in the contest. */
function endGame(database: Database, gameId: number, {player, contest}: GameStart, end: GameEnd): boolean {
	const money = end.money === undefined ? null : Math.round(end.money);
	const bests = idsSeenBy(database, player).flatMap(playerId =>
		database.rows<[number | null]>(
			'select max(money) from games where player_id = ? and contest = ?',
			playerId,
			contest ?? null,
		),
	);
	database.run('update games set outcome = ?, money = ? where id = ?', end.outcome, money, gameId);
	return contest !== undefined && (money ?? 0) > Math.max(0, ...bests.map(([best]) => best ?? 0));
}

/** Writes what is new in a draft, inside the caller's transaction. Gives the draft as it is once that commits. */
export function saveDraft(database: Database, draft: Draft): Draft {
	const id = draft.id ?? addGame(database, draft);
	const saved = {...draft, id, answers: [], end: undefined};
	const [[playerId] = []] = database.rows<[number]>('select player_id from games where id = ?', id);
	// The player was forgotten in mid-game, and the rest of the game goes with them.
	if (playerId === undefined) return saved;
	for (const answer of draft.answers) addAnswer(database, id, playerId, answer);
	return draft.end ? {...saved, isPersonalBest: endGame(database, id, draft.start, draft.end)} : saved;
}
