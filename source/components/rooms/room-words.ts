/** A room, in words. */
import type {Address} from '../../hosting/open-rooms.js';

/** The line that joins a room. */
export function joinLine({host, port}: Address, code: string): string {
	return `ssh -t -p ${port} NAME@${host} join ${code}`;
}
