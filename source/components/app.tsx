/** One person's visit: the menus, and the room that they are in. */
import {type ReactNode, useEffect, useReducer} from 'react';
import {Menus, type Opening} from './screens/menus/menus.js';
import {RoomScreen} from './screens/rooms/room-screen.js';
import {type Visit, VisitContext} from './visit.js';
import {Covered} from './widgets/covered.js';
import {News} from './widgets/news.js';

/** Draws the member's room if they are in one, and otherwise the menus. */
export function App({visit, opening}: Readonly<{visit: Visit; opening: Opening}>): ReactNode {
	const {display, member} = visit;
	const [, redraw] = useReducer((count: number) => count + 1, 0);
	// What a player's own key caused is drawn at once. Everything else waits its turn behind other players' keys.
	useEffect(() => member.watch(isOwnDoing => (isOwnDoing ? redraw() : display.later(redraw))), [display, member]);

	const {room, view} = member;
	return (
		<VisitContext value={visit}>
			<Covered by={room && view && <RoomScreen room={room} view={view} />}>
				<Menus {...opening} />
			</Covered>
			<News />
		</VisitContext>
	);
}
