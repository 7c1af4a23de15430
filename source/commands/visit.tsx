/** Puts one person at one terminal in front of the games. Local play and SSH both come through here. */
import {App} from '../components/app.js';
import type {Opening} from '../components/menus/menus.js';
import {StageRoot} from '../components/stage-root.js';
import type {Visit} from '../components/visit.js';
import type {Line, Member} from '../matches/member.js';
import type {Room} from '../matches/room.js';
import type {Venue} from '../matches/venue.js';
import {games} from '../rooms/settings.js';
import {type Display, openDisplay} from '../terminal/display.js';
import {type Look, lookFor} from '../terminal/look.js';
import type {Terminal} from '../terminal/terminal.js';
import type {Destination} from './request.js';

/** A terminal, ready to be drawn on and to stand for a member. */
export type Connection = Readonly<{terminal: Terminal; display: Display; line: Line}>;

/** Opens a terminal's display, with the look that its own hints give and the changes that its player asked for. */
export function connect(terminal: Terminal, look: Partial<Look>): Connection {
	const display = openDisplay(terminal, {...lookFor(terminal.hints), ...look});
	const line = {
		ping: display.ping,
		hush: display.hush,
		hangUp: (message: string) => terminal.close({exitCode: 0, message}),
	};
	return {terminal, display, line};
}

/** Whether a room is the one that someone was heading for, so that they should have their seat in it back. */
export function leadsTo(destination: Destination, room: Room): boolean {
	if (destination.to === 'menu') return true;
	if (destination.to === 'join') return room.code === destination.code.toUpperCase();
	return room.settings.game === destination.settings.game && Boolean(room.code) === (destination.to === 'room');
}

/** Takes a newcomer where they asked to go. Throws a `Problem` if they cannot. */
export function setOut(venue: Venue, member: Member, destination: Destination, isLocal: boolean): Opening {
	if (destination.to === 'menu' || member.room) return {};
	if (destination.to === 'join') {
		venue.join(member, destination.code);
		return {};
	}

	const {settings} = destination;
	if (destination.to === 'room') {
		venue.host(member, settings);
		return {settings};
	}

	// Over SSH the user name is the player's name, so a game for one has nothing to ask.
	const names =
		settings.names.length === 0 && !isLocal && games[settings.game].most === 1 ? [member.name] : settings.names;
	if (names.length > 0) venue.play(member, {...settings, names});
	return {settings, asksNames: names.length === 0};
}

/** Draws the program for a member, until their terminal closes. */
export function showApp(
	{terminal, display}: Connection,
	who: Pick<Visit, 'venue' | 'member' | 'isLocal'>,
	opening: Opening,
): void {
	const visit = {...who, display, quit: () => terminal.close({exitCode: 0})};
	display.show(
		<StageRoot display={display}>
			<App visit={visit} opening={opening} />
		</StageRoot>,
	);
}
