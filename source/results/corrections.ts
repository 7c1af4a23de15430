/** A teacher's changes to what has been saved. */
import type {PlayerIdentity} from '../rooms/room.js';
import {cleanLine} from '../text/clean.js';
import {enrol} from './players.js';
import {rebuildProgress} from './progress.js';
import type {Database} from './sqlite.js';

/** Changes the mark of a game's latest answer to a question, with its counts and its player's progress. */
export function markAgain(database: Database, gameId: number, hash: string, isRight: boolean): void {
	database.run(
		`update answers set is_right = ?3 where id = (
			select max(answers.id) from answers join questions on questions.id = question_id where game_id = ?1 and hash = ?2
		)`,
		gameId,
		hash,
		isRight ? 1 : 0,
	);
	database.run(
		'update games set right_count = (select ifnull(sum(is_right), 0) from answers where game_id = ?1) where id = ?1',
		gameId,
	);
	for (const [playerId] of database.rows<[number]>('select player_id from games where id = ?', gameId)) {
		rebuildProgress(database, playerId, hash);
	}
}

/** Moves a player's games in one room to another name. The old name goes, unless it has other games. */
export function renameInRoom(database: Database, log: string, from: PlayerIdentity, name: string): void {
	const [oldId, newId] = [enrol(database, from), enrol(database, {...from, name})];
	database.run(
		'update games set player_id = ?, name = ? where player_id = ? and id in (select game_id from room_games where room_id = ?)',
		newId,
		cleanLine(name),
		oldId,
		log,
	);
	for (const id of [oldId, newId]) {
		rebuildProgress(database, id);
		database.run('delete from players where id = ?1 and not exists (select 1 from games where player_id = ?1)', id);
	}
}
