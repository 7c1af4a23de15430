/** The way into a lesson or a party, which has a server to itself: a name, and then the room, with no menu on either side of it. */
import type {Visit} from '../components/visit.js';
import type {Client} from '../hosting/client.js';
import type {Connections} from '../hosting/connections.js';
import type {LiveRoom} from '../hosting/live-room.js';
import type {OpenRooms} from '../hosting/open-rooms.js';
import type {Open} from '../ssh/server.js';
import {endingFor} from '../terminal/failure.js';
import type {Look} from '../terminal/look.js';
import {Problem} from '../text/problem.js';
import {parseCommand} from './grammar.js';
import {askName, signIn} from './guests.js';
import {openSession, showApp, type TerminalSession} from './visit.js';

/** Someone who never gives a name is not in the room, and so can be idle. */
const namelessMs = 30 * 60_000;

/** Closes a terminal once its client is out of the room, with the message that `farewell` then gives. */
function closeOnLeaving({terminal}: TerminalSession, client: Client, farewell?: () => string): void {
	const unsubscribe = client.subscribe(() => client.room || terminal.close({exitCode: 0, message: farewell?.()}));
	terminal.events.once('close', unsubscribe);
}

/** Makes the teacher's own terminal the projector, until it closes. */
export function showProjector(
	session: TerminalSession,
	rooms: OpenRooms,
	teacher: Client,
	showing: Pick<Visit, 'invitation' | 'asksGame'>,
): void {
	teacher.device = session.device;
	const room = teacher.room?.state;
	if (room?.people.get(teacher.id)?.isAway) teacher.room?.apply({type: 'returned', person: teacher.id});
	teacher.refresh();
	if (room?.library.notice) teacher.tell(room.library.notice, true);
	closeOnLeaving(session, teacher);
	showApp(session, rooms, teacher, {isLocal: true, ...showing});
}

/** The look that a pupil asked for. Any other game would show them the answers, so it is refused. */
function lookIn(words: readonly string[], command: string): Partial<Look> {
	try {
		const request = parseCommand(words, 'ssh');
		if (request.command === 'play' && !('settings' in request.destination)) return request.look;
	} catch (error) {
		if (!(error instanceof Problem)) throw error;
	}

	throw new Problem(
		`This is a ${command}, with no other games. Connect with no command, or with only --ascii, --no-color, --no-motion or --screen-reader.`,
		2,
	);
}

/** The function that a lesson's server is handed. Whatever goes wrong ends only that connection. */
export function welcomePupils(rooms: OpenRooms, connections: Connections, room: LiveRoom): Open {
	// A whole school may share one user name and one key, so only the typed name tells pupils apart.
	async function admit(session: TerminalSession, name: string): Promise<void> {
		const {code = ''} = room.state;
		const client = await signIn(session, connections, {name}, other => other.code === code);
		if (!client) return;
		if (!client.room) rooms.join(client, code);
		closeOnLeaving(session, client, () => client.takeNews().at(-1) ?? `You have left the ${rooms.command}.`);
		showApp(session, rooms, client, {isLocal: false});
	}

	function welcome(session: TerminalSession): void {
		const {terminal, device} = session;
		const idle = setTimeout(device.hangUp, namelessMs, 'No name came in 30 minutes, so this connection has closed.');
		terminal.events.once('close', () => clearTimeout(idle));
		const onName = (name: string): void =>
			void admit(session, name).then(
				() => clearTimeout(idle),
				error => terminal.close(endingFor(error)),
			);
		askName(session, room, onName);
	}

	return (terminal, _visitor, words) => {
		try {
			welcome(openSession(terminal, lookIn(words, rooms.command)));
		} catch (error) {
			terminal.close(endingFor(error));
		}
	};
}
