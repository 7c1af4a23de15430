/** What a teacher's pause screen adds, for a class that is finding its way back after a restart or a lost network. */
import type {RoomView} from '../../../rooms/view.js';
import {counted} from '../../../text/wording.js';
import type {WayIn} from '../../visit.js';
import type {Note} from '../../widgets/notes.js';

/** How many pupils are connected, and how the rest get back in. With nobody away there is nothing to add. */
export function pauseNotes(way: WayIn | undefined, room: RoomView): Note[] {
	const pupils = room.people.filter(({isHost}) => !isHost);
	const here = pupils.filter(({isAway}) => !isAway).length;
	if (here === pupils.length) return [];
	return [
		{text: `${here} of ${counted(pupils.length, room.party ? 'guest' : 'pupil')} here. The rest come back with:`},
		{text: [way?.page, way?.ssh.join(' ')].filter(Boolean).join(' or '), tone: 'accent', bold: true},
	];
}
