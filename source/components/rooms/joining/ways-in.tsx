/** Which of its computer's addresses a room hands out. The choice lasts from one round to the next. */
import {createContext, type ReactNode, use, useState} from 'react';
import type {Address} from '../../../hosting/open-rooms.js';
import {usePlay} from '../../games/play.js';
import {useVisit, type WayIn} from '../../visit.js';
import {PinnedContext} from '../../widgets/screen.js';

/** The way in that is on show and, if there are others, its place among them and the step to the next. */
type Chosen = Readonly<{way?: WayIn; place?: string; next?(): void}>;

const ChosenContext = createContext<Chosen>({});

/** The way in that is on show. A private game has none. */
export const useWayIn = (): Chosen => use(ChosenContext);

/** The way into one of a server's many rooms. */
function wayByCode({host, port, page}: Address, code: string): WayIn {
	return {ssh: [`ssh -t -p ${port}`, `NAME@${host}`, `join ${code}`], page: page && page + code};
}

/** Keeps the choice, for the screens inside it. */
export function WaysIn({children}: Readonly<{children: ReactNode}>): ReactNode {
	const {invitation, menu} = useVisit();
	const {code} = usePlay().room;
	const [index, setIndex] = useState(0);
	const addresses = menu.address ? [menu.address, ...(menu.address.others ?? [])] : [];
	const ways = invitation?.ways ?? (code ? addresses.map(address => wayByCode(address, code)) : []);
	const others = {place: `${index + 1} of ${ways.length}`, next: () => setIndex((index + 1) % ways.length)};
	return <ChosenContext value={{way: ways[index], ...(ways.length > 1 && others)}}>{children}</ChosenContext>;
}

/** Keeps the address in the host's title bar during a round, for anyone who is late or has lost the page. */
export function WithAddress({children}: Readonly<{children: ReactNode}>): ReactNode {
	const {invitation} = useVisit();
	const {isHost} = usePlay().room;
	const {way} = useWayIn();
	const address = way?.page ?? (invitation && way?.ssh.join(' '));
	return <PinnedContext value={isHost ? address : undefined}>{children}</PinnedContext>;
}
