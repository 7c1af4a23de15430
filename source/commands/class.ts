/** `homestretch class`: serves one lesson, with this terminal as its projector. */
import {once} from 'node:events';
import {loadLibrary} from '../hosting/load-library.js';
import {ClassRoom} from '../matches/class-room.js';
import type {Invitation} from '../matches/class-view.js';
import {Reception} from '../matches/reception.js';
import {lessonFarewell} from '../matches/roster.js';
import {Venue} from '../matches/venue.js';
import {dataFolder} from '../results/data-folder.js';
import {openResults} from '../results/open.js';
import {bankFor} from '../rooms/library.js';
import {isLoopback} from '../ssh/addresses.js';
import {openLocalTerminal} from '../terminal/local.js';
import {listed} from '../text/wording.js';
import {agrees} from './agrees.js';
import {showProjector, welcomePupils} from './class-door.js';
import {type Hosting, sshLine, startHosting} from './hosting.js';
import type {Request} from './request.js';
import type {Streams} from './streams.js';
import {connect} from './visit.js';

/** No pupil has a key, so no typed name can claim the teacher's place. */
const teacher = {name: 'Teacher', key: 'projector'};

/** Asks whether to open the lesson to the network. Only a line that says yes does. */
async function chooseHost({stdin, stdout}: Streams): Promise<string> {
	if (!stdin.isTTY || !stdout.isTTY) return '127.0.0.1';
	const question = 'Pupils on other computers need this lesson to be open to the network.\nMay other computers join?';
	return (await agrees(question, stdin, stdout)) ? '0.0.0.0' : '127.0.0.1';
}

/** What the projector says about getting in. It never shows the password. */
function invitationTo(hosting: Hosting): Invitation {
	const {addresses, isLocalOnly, locks, fingerprint} = hosting;
	const [best = '127.0.0.1', ...others] = addresses;
	const notes = [
		locks.length > 0 && `You need ${listed(locks, 'or')}.`,
		others.length > 0 && `If that address does not work, try ${listed(others.slice(0, 2), 'or')}.`,
		addresses.every(isLoopback) &&
			(isLocalOnly ? 'Only this computer can join.' : 'This computer is not on a network.'),
	].filter(note => typeof note === 'string');
	return {line: [sshLine(hosting, '').trim(), best], notes, fingerprint};
}

/** Checks the questions before anything else. However the projector closes, the server stops with it. */
export async function runClass(request: Request & {command: 'class'}, streams: Streams): Promise<void> {
	const {door, settings, look, files, reading} = request;
	const {env, stdout, stderr} = streams;
	const library = await loadLibrary(files, reading);
	bankFor(library, settings);
	const host = door.host ?? (await chooseHost(streams));

	const venue = new Venue(library, openResults(dataFolder(env)));
	const reception = new Reception(venue);
	const member = reception.newcomer(teacher);
	const room = venue.host(member, settings);
	// The log would scribble on the projector, so it is kept only when standard error has been sent elsewhere.
	const log = (line: string): void => void (stderr.isTTY || stderr.write(`${line}\n`));
	let hosting: Hosting | undefined;
	try {
		hosting = await startHosting({...door, host}, {env, log, open: welcomePupils(venue, reception, room)});
		if (room instanceof ClassRoom) room.invitation = invitationTo(hosting);
		const terminal = openLocalTerminal();
		const closed = once(terminal.events, 'close');
		showProjector(connect(terminal, look), venue, member);
		await closed;
	} finally {
		room.close(lessonFarewell);
		venue.close();
		await hosting?.stop(lessonFarewell);
	}

	const report = `homestretch results --room ${room.code}`;
	stdout.write(`The lesson is over. To see how it went:\n  ${report}\n  ${report} --answers\n`);
}
