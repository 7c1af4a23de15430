/** A room, in words. */
import type {Address} from '../../hosting/open-rooms.js';
import type {PersonView} from '../../rooms/view.js';

/** The line that joins a room. */
export function joinLine({host, port}: Address, code: string): string {
	return `ssh -t -p ${port} NAME@${host} join ${code}`;
}

/** A name, and whatever else is worth knowing of them. */
export function describePerson({name, isHost, isYou, isAway}: PersonView): string {
	const roles = [isYou && 'you', isHost && 'host', isAway && 'away'].filter(Boolean).join(', ');
	return roles ? `${name} (${roles})` : name;
}
