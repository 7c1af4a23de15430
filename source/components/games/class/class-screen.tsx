/** The class round, on a pupil's screen and on the projector. */
import {type ReactNode, useState} from 'react';
import type {ClassView, TeacherView} from '../../../engines/class/view.js';
import {setWords} from '../../../engines/class/words.js';
import {CountdownScreen} from '../../rooms/lesson/notice-screen.js';
import type {Note} from '../../widgets/notes.js';
import {usePlay} from '../play.js';
import {roundTitle} from './class-words.js';
import {MissedScreen} from './missed-screen.js';
import {PodiumScreen} from './podium-screen.js';
import {ProjectorRace} from './projector-race.js';
import {PupilScreen} from './pupil-screen.js';

type Props = Readonly<{round: TeacherView}>;

/** The podium, each of the most missed asked and then answered, and the lobby again. */
function AfterRound({round}: Props): ReactNode {
	const {toLobby} = usePlay();
	const [page, setPage] = useState(0);
	const {mostMissed} = round;
	const onNext = page < 2 * mostMissed.length ? () => setPage(page + 1) : toLobby;
	const index = Math.floor((page - 1) / 2);
	const missed = mostMissed[index];
	if (!missed) return <PodiumScreen round={round} onNext={onNext} />;
	return (
		<MissedScreen
			missed={missed}
			number={index + 1}
			count={mostMissed.length}
			isRevealed={page % 2 === 0}
			onNext={onNext}
			onBack={() => setPage(page - 1)}
			onSkip={toLobby}
		/>
	);
}

/** Whichever part of the round is on, for the whole class to see. */
function Projected({round}: Props): ReactNode {
	const {room} = usePlay();
	if (round.phase === 'over') return <AfterRound round={round} />;
	if (round.phase === 'running') return <ProjectorRace round={round} />;
	const notes: Note[] = [{text: 'Get ready!', tone: 'accent', bold: true}, {text: setWords(round)}];
	return <CountdownScreen title={roundTitle(room)} corner={room.pack} startsAtMs={round.startsAtMs} notes={notes} />;
}

/** A pupil's own round, or the teacher's view of everyone's. */
export function ClassScreen({view}: Readonly<{view: ClassView}>): ReactNode {
	if (view.role === 'teacher') return <Projected round={view} />;
	return view.role === 'pupil' && <PupilScreen view={view} />;
}
