/** `homestretch serve`: the games, for anyone with an ssh client. */
import {loadLibrary} from '../hosting/load-library.js';
import {Reception} from '../matches/reception.js';
import {Venue} from '../matches/venue.js';
import {dataFolder} from '../results/data-folder.js';
import {openResults} from '../results/open.js';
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
	const log = (line: string): void => void stdout.write(`${line}\n`);

	const venue = new Venue(await loadLibrary(files, reading), openResults(dataFolder(env)));
	const open = welcomeGuests(venue, new Reception(venue));
	const hosting = await startHosting({...door, host: door.host ?? '127.0.0.1'}, {env, log, open});
	venue.address = {host: hosting.addresses[0] ?? 'localhost', port: hosting.port};
	for (const line of welcomeLines(hosting)) log(line);
	if (venue.library.notice) log(venue.library.notice);

	await stopped;
	await hosting.stop('The host has stopped the server. Thanks for playing!');
	venue.close();
}
