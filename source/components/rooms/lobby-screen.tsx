/** A room that is waiting to start: its code, the line to join it, and who is here. */
import {Box} from 'ink';
import type {ReactNode} from 'react';
import {games} from '../../engines/games.js';
import {defaultName} from '../../rooms/settings.js';
import {describePerson} from '../../rooms/words.js';
import {usePlay} from '../games/play.js';
import {useBindings} from '../hooks/use-keys.js';
import {seatTone} from '../theme.js';
import {useStage, useVisit} from '../visit.js';
import {BigText} from '../widgets/big-text.js';
import {type Note, Notes, noteLines} from '../widgets/notes.js';
import {frameRows, Screen} from '../widgets/screen.js';
import {joinLine} from './room-words.js';

/** The host starts the game with Enter, and anyone may change their name. */
export function LobbyScreen({onRename}: Readonly<{onRename(): void}>): ReactNode {
	const stage = useStage();
	const {address} = useVisit().menu;
	const {room, again} = usePlay();
	useBindings({enter: room.isHost && again, n: onRename});

	const {code = '', people, gameName} = room;
	const {title, seats} = games[gameName];
	const {fewest, most} = seats;
	const seated = people.filter(({isAway}) => !isAway).slice(0, most);
	const others = people.filter(person => !seated.includes(person));
	const host = people.find(({isHost}) => isHost)?.name;
	const invitation: Note[] = [
		{text: `Room ${code}`, bold: true},
		{text: address ? joinLine(address, code) : '', tone: 'accent'},
	];
	const company: Note[] = [
		...seated.map((person, seat): Note => ({text: describePerson(person), tone: seatTone(seat), bold: true})),
		...Array.from(
			{length: fewest - seated.length},
			(_, index): Note => ({
				text: `${defaultName(gameName, seated.length + index)}: free, or the host plays it`,
				tone: 'dim',
			}),
		),
		...(others.length > 0 ? [{text: `Watching: ${others.map(describePerson).join(', ')}`, tone: 'dim'} as const] : []),
	];
	const next: Note[] = [{text: room.isHost ? 'Press Enter to start.' : `Waiting for ${host} to start.`}];

	const free = stage.rows - frameRows - noteLines([...invitation, ...next], stage).length - 3;
	const codeRows = free >= 12 ? 5 : 3;
	return (
		<Screen
			title={title}
			corner={`Room ${code}`}
			keys={[room.isHost && {keys: 'Enter', does: 'start'}, {keys: 'N', does: 'name (change it)'}]}
		>
			<Box flexDirection="column" marginTop={1} rowGap={1}>
				<Box justifyContent="center" height={codeRows}>
					<BigText text={code} tone="gold" columns={stage.columns} rows={codeRows} />
				</Box>
				<Notes notes={[...invitation, ...next]} rows={7} isCentred />
				<Notes notes={company} rows={free - codeRows} isCentred />
			</Box>
		</Screen>
	);
}
