/** The class round, on a pupil's screen and on the projector. */
import type {ReactNode} from 'react';
import type {ClassView, TeacherView} from '../../../engines/class/view.js';
import {setWords} from '../../../engines/class/words.js';
import {GoingOver} from '../../rooms/lesson/going-over.js';
import {CountdownScreen} from '../../rooms/lesson/notice-screen.js';
import type {Note} from '../../widgets/notes.js';
import {usePlay} from '../play.js';
import {roundTitle} from './class-words.js';
import {PodiumScreen} from './podium-screen.js';
import {ProjectorRace} from './projector-race.js';
import {PupilScreen} from './pupil-screen.js';

type Props = Readonly<{round: TeacherView}>;

/** Whichever part of the round is on, for the whole class to see. */
function Projected({round}: Props): ReactNode {
	const {room} = usePlay();
	if (round.phase === 'over') {
		return (
			<GoingOver title={roundTitle(room)} questions={round.questions} areAnswersShown={round.areAnswersShown}>
				{footer => <PodiumScreen round={round} {...footer} />}
			</GoingOver>
		);
	}

	if (round.phase === 'running') return <ProjectorRace round={round} />;
	const notes: Note[] = [{text: 'Get ready!', tone: 'accent', bold: true}, {text: setWords(round)}];
	return <CountdownScreen title={roundTitle(room)} corner={room.pack} startsAtMs={round.startsAtMs} notes={notes} />;
}

/** A pupil's own round, or the teacher's view of everyone's. */
export function ClassScreen({view}: Readonly<{view: ClassView}>): ReactNode {
	if (view.role === 'teacher') return <Projected round={view} />;
	return view.role === 'pupil' && <PupilScreen view={view} />;
}
