/** The projector when the last clock has stopped. */
import {Box} from 'ink';
import type {ReactNode} from 'react';
import type {TeacherView} from '../../../engines/class/view.js';
import {pounds} from '../../../text/wording.js';
import type {Footer} from '../../rooms/lesson/going-over.js';
import {leaderWords} from '../../rooms/lesson/lesson-words.js';
import {useStage} from '../../visit.js';
import {Confetti} from '../../widgets/confetti.js';
import {LargeText} from '../../widgets/large-text.js';
import {type Note, Notes, noteLines} from '../../widgets/notes.js';
import {Say} from '../../widgets/say.js';
import {frameRows, Screen} from '../../widgets/screen.js';
import {usePlay} from '../play.js';
import {roundTitle, totalWords} from './class-words.js';
import {Podium} from './podium.js';

type Props = Footer & Readonly<{round: TeacherView}>;

/** The podium and the class's total. When everyone is level there is nobody to single out, so the total stands alone. */
export function PodiumScreen({round, keys, status}: Props): ReactNode {
	const stage = useStage();
	const {room} = usePlay();

	const {leaders, allBuilt, classTotal, pupilCount} = round;
	const overall = room.lesson?.role === 'teacher' ? room.lesson.overall : [];
	const winners = leaders.filter(({place}) => place <= 3);
	const notes: Note[] = [{text: totalWords(round), tone: 'money', bold: true}];
	if (allBuilt && pupilCount > 1) notes.push({text: `Everyone built ${pounds(allBuilt)}!`});
	if (room.round > 1 && overall.length > 0) notes.push({text: `All rounds: ${leaderWords(overall, 3)}.`});
	notes.push(...status);
	const notesRows = noteLines(notes, stage).length;
	const rows = Math.min(stage.rows - frameRows - notesRows - 2, 32);

	return (
		<Screen title={roundTitle(room)} corner={room.pack} keys={keys}>
			<Say text={['The round is over.', winners.length > 0 && `${leaderWords(winners, 10)}.`]} />
			<Box flexDirection="column" flexGrow={1} justifyContent="center" rowGap={1}>
				<Box height={rows} flexDirection="column">
					{classTotal > 0 && <Confetti rows={rows} />}
					{winners.length > 0 ? (
						<Podium leaders={winners} rows={rows} />
					) : (
						<Box flexGrow={1} alignItems="center" justifyContent="center">
							<LargeText text={pounds(classTotal)} tone="gold" columns={stage.columns - 2} rows={rows} />
						</Box>
					)}
				</Box>
				<Notes notes={notes} rows={notesRows} isCentred />
			</Box>
		</Screen>
	);
}
