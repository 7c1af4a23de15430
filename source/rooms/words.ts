/** A room in words, for a terminal and a phone. */
import type {PersonView, PupilLesson} from './view.js';

/** What everyone but the host is told during a pause. */
export const pausedLine = 'The host has stopped the game for now.';

/** A name, and whatever else is worth knowing of them. */
export function describePerson({name, isHost, isYou, isAway}: PersonView): string {
	const roles = [isYou && 'you', isHost && 'host', isAway && 'away'].filter(Boolean).join(', ');
	return roles ? `${name} (${roles})` : name;
}

/** What a pupil with no seat is waiting for. */
export function pupilWaitingLine({isRoundOn}: PupilLesson): string {
	return isRoundOn ? 'A round is on. You play the next one.' : 'Waiting for your teacher to start.';
}
