/** One person's visit: the menus, and the room that they are in. */
import type {ReactNode} from 'react';
import {useRedrawFor} from './hooks/use-redraw-for.js';
import {Menus, type Opening} from './menus/menus.js';
import {RoomScreen} from './rooms/room-screen.js';
import {type Visit, VisitContext} from './visit.js';
import {Covered} from './widgets/covered.js';
import {News} from './widgets/news.js';

/** Draws the member's room if they are in one, and otherwise the menus. */
export function App({visit, opening}: Readonly<{visit: Visit; opening: Opening}>): ReactNode {
	useRedrawFor(visit);
	const {room, view} = visit.member;
	return (
		<VisitContext value={visit}>
			<Covered by={room && view && <RoomScreen room={room} view={view} />}>
				<Menus {...opening} />
			</Covered>
			<News />
		</VisitContext>
	);
}
