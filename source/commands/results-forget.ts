/** `homestretch results --forget NAME`: asks, then erases. */
import {failures, kindOf} from '../results/failure.js';
import {openOrMake, sizeOf} from '../results/file.js';
import {forget, scrub} from '../results/forget.js';
import type {SavedGame} from '../results/reports.js';
import {cleanName} from '../text/names.js';
import {Problem} from '../text/problem.js';
import {counted} from '../text/wording.js';
import {agrees} from './agrees.js';
import {print} from './print.js';
import type {Streams} from './streams.js';

/** Deletes a player's rows, if they have any, and wipes every trace of deleted rows. */
function erase(path: string, name: string): void {
	const database = openOrMake(path);
	try {
		forget(database, name);
		try {
			scrub(database, path);
		} catch (error) {
			const {cause, passes} = failures[kindOf(error)];
			if (!passes) throw error;
			throw new Problem(
				`${path}: no results are left under that name, but traces may remain in the file, as ${cause}. Run this again later to wipe them.`,
			);
		}
	} finally {
		database.close();
	}
}

/** Erases the player whose games these are, if whoever is at the keyboard agrees. Gives the exit code. */
export async function runForget(
	path: string,
	name: string,
	games: readonly SavedGame[],
	streams: Streams,
): Promise<number> {
	if (games.length === 0) {
		// The name may still be in a room's log, as play cut it, or an earlier run may have stopped before wiping.
		if (sizeOf(path) > 0) erase(path, cleanName(name, name));
		await print(streams.stdout, [`There are no results for ${name}.\n`]);
		return 0;
	}

	const answerCount = games.reduce((sum, game) => sum + game.asked, 0);
	const extent = `${counted(games.length, 'game')} and ${counted(answerCount, 'answer')}`;
	const isAgreed = await agrees(`Erase ${extent} of ${name}? This cannot be undone.`, streams.stdin, streams.stderr);
	if (isAgreed) erase(path, name);
	await print(streams.stdout, [isAgreed ? `Erased all results for ${name}.\n` : 'Nothing was erased.\n']);
	return 0;
}
