/** Moves saved games to another player, when a teacher says who someone is. */
import type {PlayerIdentity} from '../rooms/room.js';
import {cleanLine} from '../text/clean.js';
import {enrol, isErased} from './players.js';
import {rebuildProgress} from './progress.js';
import type {Database} from './sqlite.js';

/** Moves a player's games in one room to another name, or to a pupil. The old name goes, unless it has other games. */
export function renameInRoom(database: Database, log: string, from: PlayerIdentity, to: PlayerIdentity): void {
	if (isErased(database, from) || isErased(database, to)) return;
	const [oldId, newId] = [enrol(database, from), enrol(database, to)];
	database.run(
		'update games set player_id = ?, name = ? where player_id = ? and id in (select game_id from room_games where room_id = ?)',
		newId,
		cleanLine(to.name),
		oldId,
		log,
	);
	for (const id of [oldId, newId]) {
		rebuildProgress(database, id);
		database.run(
			`delete from players where id = ?1 and folded_name != '' and not exists (select 1 from games where player_id = ?1)
			and not exists (select 1 from memories where player_id = ?1)`,
			id,
		);
	}
}
