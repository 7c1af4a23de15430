/** `homestretch class`: serves one lesson, with this terminal as its projector. */
import {once} from 'node:events';
import type {Invitation} from '../components/visit.js';
import type {Client} from '../hosting/client.js';
import {Connections} from '../hosting/connections.js';
import type {LiveRoom} from '../hosting/live-room.js';
import {loadLibrary} from '../hosting/load-library.js';
import {OpenRooms} from '../hosting/open-rooms.js';
import type {SavedRoom} from '../hosting/saved-rooms.js';
import {dataFolder} from '../results/data-folder.js';
import {openResults} from '../results/open.js';
import {bankFor} from '../rooms/library.js';
import {lessonFarewell} from '../rooms/people.js';
import {isLoopback} from '../ssh/addresses.js';
import {openLocalTerminal} from '../terminal/local.js';
import {listed} from '../text/wording.js';
import {agrees} from './agrees.js';
import {offerLesson} from './carry-on.js';
import {showProjector, welcomePupils} from './class-door.js';
import {rescueResults} from './class-rescue.js';
import {type Hosting, sshLine, startHosting} from './hosting.js';
import type {Request} from './request.js';
import type {Streams} from './streams.js';
import {openSession} from './visit.js';

type ClassRequest = Request & {command: 'class'};

/** What pupils are told when the projector closes on a lesson that has not been ended. */
const interruption = 'The lesson has stopped for now. When your teacher carries on, connect again with the same name.';

/** No pupil has a key, so no typed name can claim the teacher's place. */
const teacherIdentity = {name: 'Teacher', key: 'projector'};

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

/** Opens a new lesson, or runs a saved one again with its pupils' places held. Gives its teacher. */
function openLesson(rooms: OpenRooms, connections: Connections, {settings}: ClassRequest, saved?: SavedRoom): Client {
	if (!saved) {
		const teacher = rooms.newClient(teacherIdentity);
		rooms.host(teacher, settings);
		return teacher;
	}

	// The teacher opened the room, so she is first in it.
	const [teacher, ...pupils] = rooms.restore(saved);
	for (const pupil of pupils) connections.hold(pupil);
	return teacher as Client;
}

/** Says how the lesson was left, and where its results are. */
async function signOff({state, played}: LiveRoom, trouble: string | undefined, streams: Streams): Promise<void> {
	const {code = '', people} = state;
	if (trouble) return rescueResults(code, played, trouble, streams);
	const ending =
		people.size === 0
			? 'The lesson is over.'
			: `Lesson ${code} has stopped. "homestretch class" will offer to carry it on.`;
	const report = `homestretch results --room ${code}`;
	streams.stdout.write(`${ending} To see how it went:\n  ${report}\n  ${report} --answers\n`);
}

/** Checks the questions before anything is served. However the projector closes, the server stops with it. */
export async function runClass(request: ClassRequest, streams: Streams): Promise<void> {
	const {door, settings, look, files, reading} = request;
	const {env, stderr} = streams;
	// The log would scribble on the projector, so it is kept only when standard error has been sent elsewhere.
	const log = (line: string): void => void (stderr.isTTY || stderr.write(`${line}\n`));
	const results = openResults(dataFolder(env), trouble => trouble && log(trouble));
	const saved = request.isNew ? undefined : await offerLesson(results, streams);
	const library = saved?.logged.state.library ?? (await loadLibrary(files, reading));
	if (!saved) bankFor(library, settings);
	const host = door.host ?? (await chooseHost(streams));

	const rooms = new OpenRooms(library, results, 'class');
	const connections = new Connections(rooms);
	const teacher = openLesson(rooms, connections, request, saved);
	const room = teacher.room as LiveRoom;
	let hosting: Hosting | undefined;
	try {
		hosting = await startHosting(
			{...door, host, isOneOff: true},
			{env, log, open: welcomePupils(rooms, connections, room)},
		);
		const terminal = openLocalTerminal();
		const closed = once(terminal.events, 'close');
		showProjector(openSession(terminal, look), rooms, teacher, invitationTo(hosting));
		await closed;
	} catch (error) {
		// A new lesson that never got going is not worth offering again.
		if (!saved) teacher.send({type: 'leave'});
		throw error;
	} finally {
		rooms.close();
		await hosting?.stop(teacher.room ? interruption : lessonFarewell);
	}

	await signOff(room, results.trouble(), streams);
}
