/** The teacher's screen, which the whole class can see. */
import {type ReactNode, useEffect, useState} from 'react';
import type {ProjectedRound, TeacherLesson} from '../../../matches/class-view.js';
import {counted} from '../../../text/wording.js';
import {MissedScreen} from '../../games/class/missed-screen.js';
import {PodiumScreen} from '../../games/class/podium-screen.js';
import {ProjectorRace} from '../../games/class/projector-race.js';
import {usePlay} from '../../games/play.js';
import {useStage} from '../../visit.js';
import type {Note} from '../../widgets/notes.js';
import {roundTitle} from './lesson-words.js';
import {CountdownScreen} from './notice-screen.js';
import {ProjectorLobby} from './projector-lobby.js';

type Props = Readonly<{lesson: TeacherLesson}>;

/** A projector's window is often large, and its letters can grow to fill this much. */
const largestStage = {columns: 160, rows: 48};

/** The podium, each of the most missed asked and then answered, and the lobby again. */
function AfterRound({lesson, round}: Props & Readonly<{round: ProjectedRound}>): ReactNode {
	const [page, setPage] = useState(0);
	const onNext = (): void => setPage(page + 1);
	if (page === 0) return <PodiumScreen round={round} overall={lesson.overall} onNext={onNext} />;

	const {mostMissed} = round;
	const index = Math.floor((page - 1) / 2);
	const missed = mostMissed[index];
	if (!missed) return <ProjectorLobby lesson={lesson} />;
	return (
		<MissedScreen
			missed={missed}
			number={index + 1}
			count={mostMissed.length}
			isRevealed={page % 2 === 0}
			onNext={onNext}
			onBack={() => setPage(page - 1)}
			onSkip={() => setPage(2 * mostMissed.length + 1)}
		/>
	);
}

/** Whichever part of the lesson is on. */
export function Projector({lesson}: Props): ReactNode {
	const {display} = useStage();
	const {room} = usePlay();
	useEffect(() => {
		display.setStageLimit(largestStage);
		return () => display.setStageLimit(undefined);
	}, [display]);

	const {round} = lesson;
	if (!round) return <ProjectorLobby lesson={lesson} />;
	if (round.phase === 'over') return <AfterRound key={room.round} lesson={lesson} round={round} />;
	if (round.phase === 'running') return <ProjectorRace lesson={lesson} round={round} />;
	const notes: Note[] = [
		{text: 'Get ready!', tone: 'accent', bold: true},
		{text: `${counted(round.setSize, 'question')} in ${counted(round.seconds, 'second')}.`},
	];
	return <CountdownScreen title={roundTitle(room)} corner={room.pack} startsAtMs={round.startsAtMs} notes={notes} />;
}
