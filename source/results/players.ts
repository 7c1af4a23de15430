/** Whose rows are whose. */

import type {PlayerIdentity} from '../rooms/room.js';
import {folded} from '../text/clean.js';
import type {Database} from './sqlite.js';

/** The ids whose results a player sees: that name with no key, and with their own key if they have one. */
export function idsSeenBy(database: Database, {name, key = ''}: PlayerIdentity): number[] {
	return database
		.rows<[number]>(`select id from players where folded_name = ? and key in ('', ?)`, folded(name), key)
		.flat();
}

/** The id that a player's results are saved under, which is made if they are new. */
export function enrol(database: Database, {name, key = ''}: PlayerIdentity): number {
	const identity = [folded(name), key];
	const [[id] = []] = database.rows<[number]>('select id from players where folded_name = ? and key = ?', ...identity);
	return id ?? database.run('insert into players (folded_name, key) values (?, ?)', ...identity);
}
