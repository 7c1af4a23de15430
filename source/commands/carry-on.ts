/** Offers a teacher the lesson that she did not end. */
import {type SavedRoom, savedRooms} from '../hosting/saved-rooms.js';
import type {Results} from '../results/results.js';
import {counted} from '../text/wording.js';
import {pressesYes} from './agrees.js';
import type {Streams} from './streams.js';

/** `a moment ago`, `5 minutes ago`, `3 hours ago`. */
function ago(ms: number): string {
	const minutes = Math.floor(ms / 60_000);
	if (minutes < 1) return 'a moment ago';
	return `${minutes < 120 ? counted(minutes, 'minute') : counted(Math.floor(minutes / 60), 'hour')} ago`;
}

/** Asks about the latest lesson that no process is running, and gives it if it is to be carried on. */
export async function offerLesson(results: Results, {stdin, stdout}: Streams): Promise<SavedRoom | undefined> {
	if (!stdin.isTTY || !stdout.isTTY) return undefined;
	const [saved] = savedRooms(results, 'class', line => stdout.write(`${line}\n`));
	if (!saved) return undefined;

	const {code, pack, people} = saved.logged.state;
	const pupils = counted(people.size - 1, 'pupil');
	stdout.write(`Lesson ${code} (${pack}) stopped ${ago(Date.now() - saved.savedAtMs)}, with ${pupils}.\n`);
	if (await pressesYes(`Carry on with lesson ${code}?`, stdin, stdout)) return saved;
	saved.logged.release();
	return undefined;
}
