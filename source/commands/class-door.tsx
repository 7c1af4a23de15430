/** The way into a lesson that has a server to itself: a name, and then the room, with no menu on either side of it. */
import {ClassApp, ClassDoor} from '../components/rooms/lesson/lesson-app.js';
import {StageRoot} from '../components/stage-root.js';
import type {Visit} from '../components/visit.js';
import type {Member} from '../matches/member.js';
import type {Reception} from '../matches/reception.js';
import type {Room} from '../matches/room.js';
import type {Venue} from '../matches/venue.js';
import type {Open} from '../ssh/server.js';
import {endingFor} from '../terminal/failure.js';
import type {Look} from '../terminal/look.js';
import {Problem} from '../text/problem.js';
import {parseCommand} from './grammar.js';
import {signIn} from './guests.js';
import {type Connection, connect} from './visit.js';

/** Someone who never gives a name is not in the room, and so can be idle. */
const namelessMs = 30 * 60_000;

/** A visit that ends when its member is out of the room, with the reason if they were given one. */
function visitFor({terminal, display}: Connection, venue: Venue, member: Member, isLocal: boolean): Visit {
	const unwatch = member.watch(() => {
		if (member.room) return;
		terminal.close({
			exitCode: 0,
			message: isLocal ? undefined : (member.takeNews().at(-1) ?? 'You have left the class.'),
		});
	});
	terminal.events.once('close', unwatch);
	return {display, venue, member, isLocal, quit: () => terminal.close({exitCode: 0})};
}

/** Makes the teacher's own terminal the projector, until it closes. */
export function showProjector(connection: Connection, venue: Venue, teacher: Member): void {
	const {terminal, display, line} = connection;
	teacher.line = line;
	teacher.refresh();
	teacher.tellOnce(venue.library.notice);
	// Ctrl-Z stops the server too, so it must stop the clocks.
	terminal.events.on('leave', () => teacher.room?.setPaused(teacher, true));
	display.show(
		<StageRoot display={display}>
			<ClassApp visit={visitFor(connection, venue, teacher, true)} />
		</StageRoot>,
	);
}

/** The look that a pupil asked for. Any other game would show them the answers, so it is refused. */
function lookIn(words: readonly string[]): Partial<Look> {
	try {
		const request = parseCommand(words, 'ssh');
		if (request.command === 'play' && !('settings' in request.destination)) return request.look;
	} catch (error) {
		if (!(error instanceof Problem)) throw error;
	}

	throw new Problem(
		'This is a class, with no other games. Connect with no command, or with only --ascii, --no-color, --no-motion or --screen-reader.',
		2,
	);
}

/** The function that a lesson's server is handed. Whatever goes wrong ends only that connection. */
export function welcomePupils(venue: Venue, reception: Reception, room: Room): Open {
	function welcome(connection: Connection): void {
		const {terminal, display, line} = connection;
		const idle = setTimeout(line.hangUp, namelessMs, 'No name came in 30 minutes, so this connection has closed.');
		terminal.events.once('close', () => clearTimeout(idle));

		// A whole school may share one user name and one key, so only the typed name tells pupils apart.
		async function admit(name: string): Promise<Visit | undefined> {
			clearTimeout(idle);
			try {
				const member = await signIn(connection, reception, {name}, other => other === room);
				if (member && !member.room) venue.join(member, room.code ?? '');
				return member && visitFor(connection, venue, member, false);
			} catch (error) {
				terminal.close(endingFor(error));
				return undefined;
			}
		}

		display.show(
			<StageRoot display={display}>
				<ClassDoor admit={admit} />
			</StageRoot>,
		);
	}

	return (terminal, _visitor, words) => {
		try {
			welcome(connect(terminal, lookIn(words)));
		} catch (error) {
			terminal.close(endingFor(error));
		}
	};
}
