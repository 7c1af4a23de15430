/** The menu and the game commands, at this machine's own terminal. */

import {loadLibrary} from '../hosting/load-library.js';
import {Member} from '../matches/member.js';
import {Venue} from '../matches/venue.js';
import {dataFolder} from '../results/data-folder.js';
import {openResults} from '../results/open.js';
import {bankFor} from '../rooms/library.js';
import {openLocalTerminal} from '../terminal/local.js';
import type {Terminal} from '../terminal/terminal.js';
import type {PlayRequest} from './request.js';
import {connect, setOut, showApp} from './visit.js';

/** Plays at a terminal that has the venue to itself. */
export function playLocally(terminal: Terminal, venue: Venue, {destination, look}: PlayRequest): void {
	const connection = connect(terminal, look);
	const member = new Member(0, {name: 'Player'});
	member.line = connection.line;
	// Ctrl-Z hides the question, so it stops the clock too.
	terminal.events.on('leave', () => member.room?.setPaused(member, true));
	terminal.events.on('close', () => venue.close());
	showApp(connection, {venue, member, isLocal: true}, setOut(venue, member, destination, true));
}

/** Checks the questions and topics before taking the terminal over, so that a mistake is an ordinary error. */
export async function runPlay(request: PlayRequest, env: NodeJS.ProcessEnv): Promise<void> {
	const library = await loadLibrary(request.files, request.reading);
	if ('settings' in request.destination) bankFor(library, request.destination.settings);
	playLocally(openLocalTerminal(), new Venue(library, openResults(dataFolder(env))), request);
}
