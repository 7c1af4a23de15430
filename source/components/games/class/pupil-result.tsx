/** The end of a round on a pupil's own screen: their money, their place and their misses. */
import {Box} from 'ink';
import {type ReactNode, useState} from 'react';
import type {PupilView} from '../../../engines/class/view.js';
import {builtWords} from '../../../engines/class/words.js';
import {isOnPodium, placeWords, totalPlaceWords} from '../../../engines/standings.js';
import type {Answer} from '../../../questions/card.js';
import {pounds} from '../../../text/wording.js';
import {useGoOn} from '../../hooks/use-keys.js';
import {useStage} from '../../visit.js';
import {Confetti} from '../../widgets/confetti.js';
import {LargeText} from '../../widgets/large-text.js';
import {type Note, Notes, noteLines} from '../../widgets/notes.js';
import {frameRows, Screen} from '../../widgets/screen.js';
import {missNotes, whyNotes} from '../answer-notes.js';
import {usePlay} from '../play.js';
import {roundTitle} from './class-words.js';

/** Each miss, with its answer and why once those have been asked for. */
function listMisses(misses: readonly Answer[], areAnswered: boolean): Note[] {
	if (areAnswered) return misses.flatMap(miss => [...missNotes([miss]), ...whyNotes(miss)]);
	return misses.flatMap(({question, given}): Note[] => [
		{text: question.question},
		given ? {sign: 'cross', tone: 'wrong', text: `You said: ${given}`} : {sign: 'pass', tone: 'dim', text: 'Passed'},
	]);
}

/** The answers wait for Enter, so that a pupil can first go over the most missed with the class. */
export function PupilResult({view}: Readonly<{view: PupilView & {phase: 'over'}}>): ReactNode {
	const stage = useStage();
	const {room} = usePlay();
	const [areAnswered, setAnswered] = useState(false);
	const hasMisses = view.misses.length > 0;
	useGoOn(hasMisses && (() => setAnswered(!areAnswered)));

	const inRound = view.standing;
	const overall = room.lesson?.role === 'pupil' && room.lesson.overall;
	const result: Note[] = [{text: `You built ${builtWords(view)}`, tone: 'money', bold: true}];
	if (inRound) result.push({text: `You came ${placeWords(inRound)}.`, bold: true});
	if (overall && room.round > 1) result.push({text: totalPlaceWords(overall)});
	const misses: Note[] = hasMisses
		? [{text: 'Your misses', tone: 'accent', bold: true}, ...listMisses(view.misses, areAnswered)]
		: [{text: 'Your teacher starts the next round.', tone: 'dim'}];

	const resultRows = noteLines(result, stage).length;
	const free = stage.rows - frameRows - resultRows - 1;
	// The money stays large until the misses need its room.
	const spare = free - noteLines(misses, stage).length;
	const topRows = spare >= 7 ? Math.min(Math.max(7, spare - 2), 13) : areAnswered ? 1 : 5;
	const isWin = inRound !== undefined && isOnPodium(inRound);
	return (
		<Screen
			title={roundTitle(room)}
			corner={room.name}
			keys={[hasMisses && {keys: 'Enter', does: areAnswered ? 'hide answers' : 'show answers'}]}
		>
			<Box height={topRows} flexDirection="column">
				{isWin && topRows > 1 && <Confetti rows={topRows} />}
				<Box flexGrow={1} alignItems="center" justifyContent="center">
					{topRows > 1 && (
						<LargeText
							text={pounds(view.money)}
							tone="gold"
							columns={stage.columns - 2}
							rows={Math.min(topRows - 2, 5)}
						/>
					)}
				</Box>
			</Box>
			<Notes notes={result} rows={resultRows} isCentred />
			<Box marginTop={1} flexDirection="column">
				<Notes key={String(areAnswered)} notes={misses} rows={free - topRows} isCentred={!hasMisses} hasArrows />
			</Box>
		</Screen>
	);
}
