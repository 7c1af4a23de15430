/** Reads games and answers for a teacher's reports. */
import {folded} from './players.js';
import type {Database} from './sqlite.js';

/** Which games a report covers. A name stands for everyone of that name, with any key or none. */
export type Filter = Readonly<{player?: string; room?: string; sinceMs?: number}>;

/** One player's part in one game. */
export type SavedGame = Readonly<{
	id: number;
	playedAt: Date;
	player: string;
	game: string;
	outcome: string;
	money: number | null;
	right: number;
	asked: number;
	room: string | null;
	round: number | null;
	pack: string;
}>;

/** What a report shows of a question. `topic` and `skill` may be empty. */
export type SavedQuestion = Readonly<{hash: string; question: string; answer: string; topic: string; skill: string}>;

/** One answer. All the answers to one version of a question share one object for it. */
export type SavedAnswer = Readonly<{question: SavedQuestion; given: string; isRight: boolean}>;

/** How many games' answers are read at once. */
const batchSize = 250;

type GameRow = [
	number,
	number,
	string,
	string,
	string,
	number | null,
	number,
	number,
	string | null,
	number | null,
	string,
];

/** The games that pass a filter, oldest first. */
export function gamesIn(database: Database, {player, room, sinceMs}: Filter): SavedGame[] {
	const rows = database.rows<GameRow>(
		`select id, played_at_ms, name, game, outcome, money, right_count, asked_count, room, round, pack from games
		where (?1 is null or player_id in (select id from players where folded_name = ?1))
			and (?2 is null or room = ?2 collate nocase) and (?3 is null or played_at_ms >= ?3)
		order by played_at_ms, id`,
		player === undefined ? null : folded(player),
		room?.trim() ?? null,
		sinceMs ?? null,
	);
	return rows.map(([id, playedAtMs, player, game, outcome, money, right, asked, room, round, pack]) => ({
		id,
		playedAt: new Date(playedAtMs),
		player,
		game,
		outcome,
		money,
		right,
		asked,
		room,
		round,
		pack,
	}));
}

/** Adds the questions with these ids to those that have been read. */
function readQuestions(database: Database, ids: number[], questions: Map<number, SavedQuestion>): void {
	const rows = database.rows<[number, string, string, string, string, string]>(
		`select questions.id, hash, question, answer, ifnull(topic, ''), ifnull(skill, '')
		from json_each(?) as wanted cross join questions on questions.id = wanted.value`,
		JSON.stringify(ids),
	);
	for (const [id, hash, question, answer, topic, skill] of rows)
		questions.set(id, {hash, question, answer, topic, skill});
}

/**
 * Each of these games with its answers, in the order that they were given. No lock is held between batches, so a
 * report that waits in a pager holds nobody up.
 */
export function* answersIn(database: Database, games: readonly SavedGame[]): Generator<[SavedGame, SavedAnswer[]]> {
	const questions = new Map<number, SavedQuestion>();
	for (let first = 0; first < games.length; first += batchSize) {
		const batch = games.slice(first, first + batchSize);
		const rows = database.rows<[number, number, string, number]>(
			`select game_id, question_id, given, is_right from answers
			where game_id in (select value from json_each(?)) order by game_id, id`,
			JSON.stringify(batch.map(game => game.id)),
		);
		const unread = new Set<number>();
		for (const row of rows) if (!questions.has(row[1])) unread.add(row[1]);
		readQuestions(database, [...unread], questions);

		const answers = new Map(batch.map(game => [game.id, [] as SavedAnswer[]]));
		for (const row of rows) {
			// It is missing only if its player has just been forgotten.
			const question = questions.get(row[1]);
			if (question) answers.get(row[0])?.push({question, given: row[2], isRight: row[3] === 1});
		}

		for (const game of batch) yield [game, answers.get(game.id) ?? []];
	}
}
