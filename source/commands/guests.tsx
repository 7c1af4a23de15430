/** What a server does with each connection: reads its command, finds who it is, and shows it the games. */
import {WhichWereYou} from '../components/rooms/lesson/door.js';
import type {Client} from '../hosting/client.js';
import type {Connections} from '../hosting/connections.js';
import type {OpenRooms} from '../hosting/open-rooms.js';
import {bankFor} from '../rooms/library.js';
import type {PlayerIdentity, Room} from '../rooms/room.js';
import type {Open} from '../ssh/server.js';
import {endingFor} from '../terminal/failure.js';
import {cleanName} from '../text/names.js';
import {parseCommand} from './grammar.js';
import {leadsTo, openSession, setOut, show, showApp, type TerminalSession} from './visit.js';

/** Gives a connection its client, for as long as it lasts. It gives nobody if the connection closes first. */
export async function signIn(
	session: TerminalSession,
	connections: Connections,
	identity: PlayerIdentity,
	wants: (room: Room) => boolean,
): Promise<Client | undefined> {
	const {terminal, display, device} = session;
	let isClosed = false;
	terminal.events.once('close', () => {
		isClosed = true;
	});

	async function askWhich(names: readonly string[]): Promise<string | undefined> {
		// The key that gave the name may still be being handled, and no screen can be shown inside that.
		await Promise.resolve();
		return new Promise(resolve => show(session, <WhichWereYou names={names} onChoose={resolve} />));
	}

	const client = await connections.arrive(identity, device, {wants, askWhich});
	if (isClosed) {
		// Someone who gave up waiting never saw the game, so they have not chosen to end it.
		connections.depart(client, device, true);
		return undefined;
	}

	terminal.events.once('close', ({dropped}) => connections.depart(client, device, Boolean(dropped)));
	display.onKey(() => {
		client.lastKeyAtMs = performance.now();
	});
	return client;
}

/** The one function that the server is handed. Whatever goes wrong ends only that connection. */
export function welcomeGuests(rooms: OpenRooms, connections: Connections): Open {
	const welcome = async (...[terminal, visitor, words]: Parameters<Open>): Promise<void> => {
		const request = parseCommand(words, 'ssh');
		if (request.command !== 'play') {
			terminal.close({exitCode: 0, message: request.command === 'print' ? request.text : undefined});
			return;
		}

		const {destination, look} = request;
		if ('settings' in destination) bankFor(rooms.library, destination.settings);
		const session = openSession(terminal, look);
		const identity = {name: cleanName(visitor.name), key: visitor.key};
		const client = await signIn(session, connections, identity, room => leadsTo(destination, room));
		if (client) showApp(session, rooms, client, {isLocal: false, opening: setOut(rooms, client, destination, false)});
	};

	return (terminal, visitor, words) =>
		void welcome(terminal, visitor, words).catch(error => terminal.close(endingFor(error)));
}
