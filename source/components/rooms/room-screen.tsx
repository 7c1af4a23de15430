/** A room: its lobby or its game, and whatever stands in front of them. */
import {Box} from 'ink';
import {type ReactNode, useState} from 'react';
import type {Room} from '../../matches/room.js';
import type {RoomView} from '../../matches/room-view.js';
import {games} from '../../rooms/settings.js';
import {GameScreen} from '../games/game-screen.js';
import {type Play, PlayContext} from '../games/play.js';
import {HelpScreen} from '../menus/help-screen.js';
import {longestName} from '../menus/names-screen.js';
import {useVisit} from '../visit.js';
import {Covered} from '../widgets/covered.js';
import {TextDialog} from '../widgets/dialog.js';
import {Notes} from '../widgets/notes.js';
import {type Exits, ExitsContext, Screen} from '../widgets/screen.js';
import {Projector} from './lesson/projector.js';
import {PupilLobby} from './lesson/pupil-lobby.js';
import {LobbyScreen} from './lobby-screen.js';
import {RoomMenu} from './room-menu.js';

/** `menu-help` is the help in front of the menu. Closing it goes back there, and starts no clock. */
type Overlay = 'menu' | 'help' | 'menu-help' | 'rename';

/** What everyone but the host sees during a pause. */
function PausedScreen({title}: Readonly<{title: string}>): ReactNode {
	return (
		<Screen title={title}>
			<Box flexDirection="column" flexGrow={1} justifyContent="center">
				<Notes
					notes={[{text: 'Paused', tone: 'accent', bold: true}, {text: 'The host has stopped the game for now.'}]}
					rows={4}
					isCentred
				/>
			</Box>
		</Screen>
	);
}

/** Gives a game's screens their room, and handles Esc and `?` for all of them. */
export function RoomScreen({room, view}: Readonly<{room: Room; view: RoomView}>): ReactNode {
	const {member} = useVisit();
	// An overlay belongs to its round, so that a new round is never hidden behind one.
	const [opened, setOpened] = useState<{overlay: Overlay; round: number}>();
	const overlay = opened?.round === view.round ? opened.overlay : undefined;
	const {title} = games[view.settings.game];

	/** The host's menu pauses everyone. Help pauses only a private game. */
	function open(next: Overlay): void {
		setOpened({overlay: next, round: view.round});
		if (next === 'menu' || !view.code) room.setPaused(member, true);
	}

	function close(): void {
		setOpened(undefined);
		room.setPaused(member, false);
	}

	const play: Play = {
		room: view,
		moverFor(seat = view.mine[0]) {
			return seat !== undefined && view.mine.includes(seat) ? move => room.move(member, seat, move) : undefined;
		},
		again: () => room.start(member),
		leave: () => room.roster.leave(member),
	};
	const isInMenu = overlay === 'menu' || overlay === 'menu-help' || (view.isPaused && view.isHost);
	const exits: Exits = {
		onHelp: () => open(isInMenu ? 'menu-help' : 'help'),
		onEscape: () => open('menu'),
		escapeLabel: view.isHost ? 'menu' : 'leave',
	};

	function cover(): ReactNode {
		if (overlay === 'help') return <HelpScreen about={[view.settings.game]} onClose={close} />;
		if (isInMenu) {
			const help = overlay === 'menu-help' && <HelpScreen about={[view.settings.game]} onClose={() => open('menu')} />;
			return (
				<Covered by={help}>
					<RoomMenu room={room} onClose={close} />
				</Covered>
			);
		}

		if (view.isPaused) return <PausedScreen title={title} />;
		const rename = (name: string): void => {
			room.roster.rename(member, name);
			close();
		};
		return (
			overlay === 'rename' && (
				<TextDialog
					title={title}
					label="What is your name?"
					placeholder={member.name}
					longest={longestName}
					onSubmit={rename}
					onEscape={close}
					escapeLabel="back"
				/>
			)
		);
	}

	function content(): ReactNode {
		const {game, lesson, round} = view;
		const onRename = (): void => open('rename');
		if (lesson?.role === 'teacher') return <Projector lesson={lesson} />;
		if (game) return <GameScreen key={round} view={game} />;
		return lesson ? <PupilLobby lesson={lesson} onRename={onRename} /> : <LobbyScreen onRename={onRename} />;
	}

	return (
		<PlayContext value={play}>
			<ExitsContext value={exits}>
				<Covered by={cover()}>{content()}</Covered>
			</ExitsContext>
		</PlayContext>
	);
}
