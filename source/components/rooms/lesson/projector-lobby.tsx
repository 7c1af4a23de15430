/** The projector before a round: how to join, who has arrived, and what comes next. */
import {Box} from 'ink';
import {type ReactNode, useState} from 'react';
import {games} from '../../../engines/games.js';
import type {RoomView, TeacherLesson} from '../../../rooms/view.js';
import {counted} from '../../../text/wording.js';
import {usePlay} from '../../games/play.js';
import {useBindings} from '../../hooks/use-keys.js';
import {type Invitation, useStage, useVisit} from '../../visit.js';
import {Covered} from '../../widgets/covered.js';
import {LargeLines, setLarge} from '../../widgets/large-text.js';
import {type Note, Notes, noteLines} from '../../widgets/notes.js';
import {Say} from '../../widgets/say.js';
import {frameRows, Screen} from '../../widgets/screen.js';
import {joinPieces} from './lesson-words.js';
import {NameWall, packNames} from './name-wall.js';
import {ExtraTimeScreen, NextGameScreen, NextRoundScreen} from './teacher-controls.js';

type Props = Readonly<{lesson: TeacherLesson}>;

/** The join line keeps this many rows however many names there are: two lines of the smallest large letters. */
const leastBannerRows = 6;

/** The line to type, and what ssh will ask. */
function joiningNotes(
	invitation: Invitation | undefined,
	isLocked: boolean,
	line: string,
	hasRoomForKey: boolean,
): Note[] {
	if (isLocked) return [{text: `Locked: only those who were here can come back, with ${line}`, tone: 'wrong'}];
	const key = invitation && hasRoomForKey ? [invitation.fingerprint] : [];
	return [
		{text: line, tone: 'accent', bold: true},
		{text: ['If ssh asks about a key, type yes.', ...(invitation?.notes ?? ['Put your name for NAME.'])].join(' ')},
		...key.map((text): Note => ({text, tone: 'dim'})),
	];
}

/** What Enter will start. Who has extra time is not for the class to see. */
function planWords({round, pack}: RoomView, {plan, extraTime}: TeacherLesson): string {
	const extra = extraTime.length > 0 ? `, extra time for ${extraTime.length}` : '';
	return `Round ${round + 1}: ${[pack, plan].filter(Boolean).join(', ')}${extra}`;
}

/** The join line is as large as the names leave room for. */
function Lobby({
	lesson,
	onGame,
	onOptions,
	onExtraTime,
}: Props & Record<'onGame' | 'onOptions' | 'onExtraTime', () => void>): ReactNode {
	const stage = useStage();
	const visit = useVisit();
	const {room, send, again} = usePlay();
	useBindings({
		enter: again,
		g: onGame,
		o: onOptions,
		t: onExtraTime,
		l: () => send({type: 'lock', isLocked: !lesson.isLocked}),
	});

	const pupils = room.people.filter(({isHost}) => !isHost);
	const away = pupils.filter(({isAway}) => isAway).length;
	const names = packNames(pupils, stage.columns - 2);
	const pieces = joinPieces(visit, room);
	const joining = joiningNotes(
		visit.invitation,
		lesson.isLocked,
		pieces.join(' '),
		stage.columns >= 60 && names.length < (stage.rows - 20) / 2,
	);
	const count = `${counted(pupils.length - away, 'pupil')} here${away > 0 ? `, ${away} away` : ''}`;
	const arrivals: Note[] = [{text: pupils.length > 0 ? count : 'Nobody is here yet', bold: true}];
	const plan: Note[] = [{text: planWords(room, lesson), tone: 'dim'}];

	const free = stage.rows - frameRows - noteLines([...joining, ...arrivals, ...plan], stage).length;
	const space = {
		columns: stage.columns - 2,
		rows: Math.min(free - 2, Math.max(leastBannerRows, free - names.length - 3)),
	};
	// If the whole line cannot be large, its address or its code still can.
	const banners = lesson.isLocked ? [['LOCKED']] : [pieces, visit.invitation ? pieces.slice(-1) : [room.code ?? '']];
	const banner = banners.map(each => setLarge(each, space, stage.theme.isAscii)).find(Boolean) ?? [];
	const keys = [
		pupils.length > away && {keys: 'Enter', does: 'start'},
		{keys: 'G', does: 'game', isExtra: true},
		{keys: 'O', does: 'options', isExtra: true},
		{keys: 'T', does: 'extra time', isExtra: true},
		{keys: 'L', does: lesson.isLocked ? 'unlock' : 'lock', isExtra: true},
	];
	const narrowKeys: Note[] = stage.columns < 72 ? [{text: 'G game  O options  T time  L lock', tone: 'dim'}] : [];
	return (
		<Screen title={games[room.gameName].title} corner={`Room ${room.code}`} keys={keys}>
			<Box flexDirection="column" flexGrow={1} justifyContent="space-evenly">
				{banner.length > 0 && <LargeLines lines={banner} tone={lesson.isLocked ? 'wrong' : 'gold'} />}
				<Notes notes={joining} rows={stage.rows} isCentred />
				<Box flexDirection="column">
					<Say text={pupils.length > 0 && `Newest: ${pupils.at(-1)?.name}.`} />
					<Notes notes={arrivals} rows={2} isCentred />
					<NameWall names={names} rows={free - banner.length - narrowKeys.length} />
				</Box>
				<Notes notes={[...plan, ...narrowKeys]} rows={stage.rows} isCentred />
			</Box>
		</Screen>
	);
}

/** The lobby, and the teacher's choices for the next round. */
export function ProjectorLobby({lesson}: Props): ReactNode {
	const [page, setPage] = useState<'game' | 'options' | 'extra-time'>();
	const close = (): void => setPage(undefined);
	const pages = {
		game: <NextGameScreen onDone={close} />,
		options: <NextRoundScreen onDone={close} />,
		'extra-time': <ExtraTimeScreen lesson={lesson} onDone={close} />,
	};
	return (
		<Covered by={page && pages[page]}>
			<Lobby
				lesson={lesson}
				onGame={() => setPage('game')}
				onOptions={() => setPage('options')}
				onExtraTime={() => setPage('extra-time')}
			/>
		</Covered>
	);
}
