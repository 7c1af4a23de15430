/** Erases a player, from the file's bytes as well as from its tables. */

import {folded} from '../text/clean.js';
import {StoreFailure} from './failure.js';
import {checkPages, emptyLog, sizeOf} from './file.js';
import type {Database} from './sqlite.js';

/** The tables whose rows go with a game, and with a player. A new table that holds a person's work is added here. */
const gameTables = ['answers', 'retries', 'hand_ins'];
const playerTables = ['games', 'progress', 'pupils'];

/** Deletes players with all that is theirs, and the questions that nobody else was asked. */
function deletePlayers(database: Database, ids: readonly number[]): void {
	const theirs = 'in (select value from json_each(?))';
	const theirGames = `game_id in (select id from games where player_id ${theirs})`;
	const run = (sql: string): number => database.run(sql, JSON.stringify(ids));
	run(`delete from corrections where answer_id in (select id from answers where ${theirGames})`);
	for (const table of gameTables) run(`delete from ${table} where ${theirGames}`);
	for (const table of playerTables) run(`delete from ${table} where player_id ${theirs}`);
	run(`delete from players where id ${theirs}`);
	database.run(
		`delete from questions where id not in (select question_id from answers)
		and id not in (select question_id from corrections where question_id is not null)`,
	);
}

/** Deletes everyone of this name, with any key or none. Their lines in rooms' logs are blanked. */
export function forget(database: Database, name: string): void {
	checkPages(database);
	// Checking references would read every answer again for each question that goes.
	database.execute('pragma secure_delete = on; pragma foreign_keys = off');
	database.transaction(() => {
		const ids = database.rows<[number]>(`select id from players where folded_name = nullif(?, '')`, folded(name));
		deletePlayers(database, ids.flat());
		const named = '(room_id, person) in (select room_id, person from room_names where folded_name = ?)';
		database.run(`update room_log set entry = null where ${named}`, folded(name));
		database.run(`update room_names set folded_name = null where ${named}`, folded(name));
	});
	database.execute('pragma foreign_keys = on');
}

/** Rebuilds the file and empties its log, as both can hold old copies of deleted rows. */
export function scrub(database: Database, path: string): void {
	checkPages(database);
	database.execute('vacuum');
	emptyLog(database);
	// A server may save an answer in the instant after the log is emptied, so one more try comes before giving up.
	if (sizeOf(`${path}-wal`) > 0) emptyLog(database);
	if (sizeOf(`${path}-wal`) > 0) throw new StoreFailure('busy');
}
