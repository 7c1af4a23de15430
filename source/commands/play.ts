/** The menu and the game commands, at this machine's own terminal. */

import {loadLibrary} from '../hosting/load-library.js';
import {OpenRooms} from '../hosting/open-rooms.js';
import {dataFolder} from '../results/data-folder.js';
import {openResults} from '../results/open.js';
import {bankFor} from '../rooms/library.js';
import {openLocalTerminal} from '../terminal/local.js';
import type {Terminal} from '../terminal/terminal.js';
import type {PlayRequest} from './request.js';
import {openSession, setOut, showApp} from './visit.js';

/** Plays at a terminal that has the rooms to itself. */
export function playLocally(terminal: Terminal, rooms: OpenRooms, {destination, look}: PlayRequest): void {
	const session = openSession(terminal, look);
	const client = rooms.newClient({name: 'Player'});
	client.device = session.device;
	terminal.events.on('close', () => rooms.close());
	showApp(session, rooms, client, {isLocal: true, opening: setOut(rooms, client, destination, true)});
}

/** Checks the questions and topics before taking the terminal over, so that a mistake is an ordinary error. */
export async function runPlay(request: PlayRequest, env: NodeJS.ProcessEnv): Promise<void> {
	const library = await loadLibrary(request.files, request.reading);
	if ('settings' in request.destination) bankFor(library, request.destination.settings);
	playLocally(openLocalTerminal(), new OpenRooms(library, openResults(dataFolder(env))), request);
}
