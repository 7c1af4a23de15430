/** `homestretch serve`: the games, for anyone with an ssh client. */

import {Connections} from '../hosting/connections.js';
import {loadLibrary} from '../hosting/load-library.js';
import {OpenRooms} from '../hosting/open-rooms.js';
import {savedRooms} from '../hosting/saved-rooms.js';
import {dataFolder} from '../results/data-folder.js';
import {openResults} from '../results/open.js';
import {openLog} from '../terminal/log.js';
import {welcomeGuests} from './guests.js';
import {startHosting, welcomeLines} from './hosting.js';
import type {Request} from './request.js';
import type {Streams} from './streams.js';

/** Serves until it is told to stop, then tells each player and puts their terminals back. */
export async function runServe(request: Request & {command: 'serve'}, {stdout, stderr, env}: Streams): Promise<void> {
	const {door, files, reading} = request;
	const stopped = new Promise(resolve => {
		process.on('SIGTERM', resolve).on('SIGINT', resolve);
		// Node undoes `nohup`, so a server that writes to no terminal must ignore the hang-up itself.
		process.on('SIGHUP', stdout.isTTY || stderr.isTTY ? resolve : () => {});
	});
	const log = openLog(stdout);

	const results = openResults(dataFolder(env), trouble => log(trouble ?? 'Results are being saved again.'));
	const rooms = new OpenRooms(await loadLibrary(files, reading), results);
	const connections = new Connections(rooms);
	const open = welcomeGuests(rooms, connections);
	const hosting = await startHosting({...door, host: door.host ?? '127.0.0.1'}, {env, log, open});
	rooms.address = {host: hosting.addresses[0] ?? 'localhost', port: hosting.port};
	for (const line of welcomeLines(hosting)) log(line);
	if (rooms.library.notice) log(rooms.library.notice);
	// Nobody can have signed in yet, since nothing has been waited for since the server began to listen.
	const codes = connections.restoreAll(savedRooms(results, 'serve', log));
	for (const code of codes) log(`Room ${code} is back, and waits for its players.`);

	await stopped;
	// The rooms stop first, so that the players who are then cut off keep their places for the next start.
	rooms.close();
	await hosting.stop('The host has stopped the server. Thanks for playing!');
}
