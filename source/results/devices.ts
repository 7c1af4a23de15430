/** The phones that are signed in. Each is known by the hash of its token, and holds only while its pupil's code does. */
import {type Pupil, pupilWithCode} from './classes.js';
import {hasTable} from './schema.js';
import type {Database} from './sqlite.js';

/** A phone that is signed in. `memory` is whatever its page wants back after a lost connection or a restart. */
export type Device = Readonly<{pupil: Pupil; memory: string}>;

/** A pupil's next phone signs out the first of this many. */
const mostEach = 10;

/** The phone with this proof, if it is signed in. */
export function deviceWith(database: Database, proof: string): Device | undefined {
	if (!hasTable(database, 'devices')) return undefined;
	const [[code, memory = ''] = []] = database.rows<[string, string]>(
		'select code, memory from devices where proof = ?',
		proof,
	);
	const pupil = code === undefined ? undefined : pupilWithCode(database, code);
	return pupil && {pupil, memory};
}

/** Signs a phone in as a pupil. */
export function addDevice(database: Database, proof: string, {playerId, code = ''}: Pupil): void {
	database.run('insert or replace into devices (proof, player_id, code) values (?, ?, ?)', proof, playerId, code);
	database.run(
		'delete from devices where id in (select id from devices where player_id = ? order by id desc limit -1 offset ?)',
		playerId,
		mostEach,
	);
}

/** Replaces a phone's `memory`. */
export function keepForDevice(database: Database, proof: string, memory: string): void {
	database.run('update devices set memory = ? where proof = ?', memory, proof);
}

/** Signs a phone out. */
export function removeDevice(database: Database, proof: string): void {
	database.run('delete from devices where proof = ?', proof);
}
