/** What a server does with each connection: reads its command, finds who it is, and shows it the games. */

import type {Member} from '../matches/member.js';
import type {Reception} from '../matches/reception.js';
import type {Room} from '../matches/room.js';
import type {Venue} from '../matches/venue.js';
import type {Who} from '../results/results.js';
import {bankFor} from '../rooms/library.js';
import type {Open} from '../ssh/server.js';
import {endingFor} from '../terminal/failure.js';
import {cleanName} from '../text/names.js';
import {parseCommand} from './grammar.js';
import {type Connection, connect, leadsTo, setOut, showApp} from './visit.js';

/** Gives a connection its member, for as long as it lasts. It gives nobody if the connection closes first. */
export async function signIn(
	{terminal, display, line}: Connection,
	reception: Reception,
	who: Who,
	wants: (room: Room) => boolean,
): Promise<Member | undefined> {
	let isClosed = false;
	terminal.events.once('close', () => {
		isClosed = true;
	});

	const member = await reception.arrive(who, line, wants);
	if (isClosed) {
		// Someone who gave up waiting never saw the game, so they have not chosen to end it.
		reception.depart(member, line, true);
		return undefined;
	}

	terminal.events.once('close', ({dropped}) => reception.depart(member, line, Boolean(dropped)));
	display.onKey(() => {
		member.lastKeyAtMs = performance.now();
	});
	return member;
}

/** The one function that the server is handed. Whatever goes wrong ends only that connection. */
export function welcomeGuests(venue: Venue, reception: Reception): Open {
	const welcome = async (...[terminal, visitor, words]: Parameters<Open>): Promise<void> => {
		const request = parseCommand(words, 'ssh');
		if (request.command !== 'play') {
			terminal.close({exitCode: 0, message: request.command === 'print' ? request.text : undefined});
			return;
		}

		const {destination, look} = request;
		if ('settings' in destination) bankFor(venue.library, destination.settings);
		const connection = connect(terminal, look);
		const who = {name: cleanName(visitor.name), key: visitor.key};
		const member = await signIn(connection, reception, who, room => leadsTo(destination, room));
		if (member) showApp(connection, {venue, member, isLocal: false}, setOut(venue, member, destination, false));
	};

	return (terminal, visitor, words) =>
		void welcome(terminal, visitor, words).catch(error => terminal.close(endingFor(error)));
}
