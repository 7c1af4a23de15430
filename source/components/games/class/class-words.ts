/** A class round, in words. */
import type {TeacherView} from '../../../engines/class/view.js';
import {games} from '../../../engines/games.js';
import type {RoomView} from '../../../rooms/view.js';
import {pounds} from '../../../text/wording.js';

/** The title bar during a round, and after it. */
export const roundTitle = ({game, gameName, round}: RoomView): string =>
	`${games[game?.game ?? gameName].title} · Round ${round}`;

/** The class's total, against its last round. */
export function totalWords({classTotal, lastClassTotal}: TeacherView): string {
	const built = `The class built ${pounds(classTotal)}`;
	if (lastClassTotal === undefined) return `${built}.`;
	if (lastClassTotal === classTotal) return `${built}, the same as last round.`;
	const gap = pounds(Math.abs(classTotal - lastClassTotal));
	return classTotal > lastClassTotal
		? `${built}: ${gap} more than last round!`
		: `${built}: ${gap} short of last round.`;
}
