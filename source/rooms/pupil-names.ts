/** Which names a pupil may give. A lesson's names go up on the classroom wall. */
import {folded} from '../text/clean.js';
import {isRudeName} from '../text/rude.js';
import {isLesson, type Room} from './room.js';

/** The names that the teacher has vouched for: those in her lesson, since she can give a pupil any. */
function knownNames({people}: Room): string[] {
	return [...people.values()].map(({foldedName}) => foldedName);
}

/** Whether text holds a personal code, or most of one: a long run with no vowel, as hardly a name has. */
export function looksLikeCode(text: string): boolean {
	const bare = text.normalize('NFKC').replace(/[^\p{L}\p{N}]/gu, '');
	// One slip of the finger may put a vowel in the middle.
	const isNearly =
		/^[a-z\d]{8,10}$/i.test(bare) && /^[^aeiouy]*[aeiouy]?[^aeiouy]*$/i.test(bare) && /\d|-.*-/.test(text);
	return isNearly || /[b-df-hj-np-tv-xz\d]{8}/i.test(bare);
}

/** What a pupil is told of a name that must be asked for again. It does not repeat the name. */
export function refusalOfName(room: Room, name: string): string | undefined {
	if (room.schoolClass && looksLikeCode(name)) return 'That looks like a code. To use it, leave and join again.';
	if (!isLesson(room) || !isRudeName(name) || knownNames(room).includes(folded(name))) return undefined;
	return 'That name cannot be used in class. Give another. If it really is yours, your teacher can give it to you.';
}
