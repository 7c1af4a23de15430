/** Erases a player, from the file's bytes as well as from its tables. */

import {folded} from '../text/clean.js';
import {StoreFailure} from './failure.js';
import {checkPages, emptyLog, sizeOf} from './file.js';
import type {Database} from './sqlite.js';

/** Deletes everyone of this name, with any key or none, and the questions that nobody else was asked. Their lines in rooms' logs are blanked. */
export function forget(database: Database, name: string): void {
	checkPages(database);
	// Checking references would read every answer again for each question that goes.
	database.execute('pragma secure_delete = on; pragma foreign_keys = off');
	database.transaction(() => {
		const theirs = 'player_id in (select id from players where folded_name = ?)';
		database.run(`delete from answers where game_id in (select id from games where ${theirs})`, folded(name));
		database.run(`delete from games where ${theirs}`, folded(name));
		database.run(`delete from progress where ${theirs}`, folded(name));
		database.run('delete from players where folded_name = ?', folded(name));
		database.run('delete from questions where id not in (select question_id from answers)');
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
