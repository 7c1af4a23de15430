/** Which names a pupil may give. A lesson's names go up on the classroom wall. */
import {folded} from '../text/clean.js';
import {isRude} from '../text/rude.js';
import {isLesson, type Room} from './room.js';

/** The names that the teacher has vouched for: those in her lesson, since she can give a pupil any. */
function knownNames({people}: Room): string[] {
	return [...people.values()].map(({foldedName}) => foldedName);
}

/** What a pupil is told of a name that must be asked for again. It does not repeat the name. */
export function refusalOfName(room: Room, name: string): string | undefined {
	if (!isLesson(room) || !isRude(name) || knownNames(room).includes(folded(name))) return undefined;
	return 'That name cannot be used in class. Give another. If it really is yours, your teacher can give it to you.';
}
