/** One of a round's most missed questions, for the class to go over. */
import {Box} from 'ink';
import type {ReactNode} from 'react';
import type {Missed} from '../../../engines/class/view.js';
import {promptFor} from '../../../questions/card.js';
import {useBindings, useGoOn} from '../../hooks/use-keys.js';
import {useStage} from '../../visit.js';
import {LargeLines, setLarge} from '../../widgets/large-text.js';
import type {Note} from '../../widgets/notes.js';
import {QuizLayout} from '../../widgets/quiz-layout.js';
import {Say} from '../../widgets/say.js';
import {Screen} from '../../widgets/screen.js';
import {Words} from '../../widgets/words.js';
import {usePlay} from '../play.js';
import {roundTitle} from './class-words.js';

type Props = Readonly<{
	missed: Missed;
	number: number;
	count: number;
	isRevealed: boolean;
	onNext(): void;
	onBack(): void;
	onSkip(): void;
}>;

/** Large letters are capitals, which would turn `Co`, `pH` or `5 km` into something else. */
function suitsCapitals(answer: string): boolean {
	return answer.split(' ').every(word => /^(?:[A-Z]?[a-z]{3,}|[^a-z]+)$/.test(word));
}

/** How many missed it, and the question. Enter reveals the answer and why, and then goes on. */
export function MissedScreen({missed: {card, missed, saw}, number, count, isRevealed, ...turn}: Props): ReactNode {
	const {columns, rows, theme} = useStage();
	const {room} = usePlay();
	useGoOn(turn.onNext);
	useBindings({right: turn.onNext, left: turn.onBack, s: turn.onSkip});

	const {answer, why} = card.question;
	const tally = `Missed by ${missed} of ${saw} who saw it`;
	const notes: Note[] = [
		{sign: 'tick', text: `Answer: ${answer}`, tone: 'right', bold: true},
		...(why ? [{text: why}] : []),
	];
	const caption = (
		<Words tone="wrong" bold>
			{tally}
		</Words>
	);

	// The answer takes the figure's place, if it can be drawn large.
	const boardRows = Math.max(8, Math.floor(rows / 2) - 4);
	const space = {columns: columns - 2, rows: boardRows - 3};
	const largeAnswer =
		isRevealed && suitsCapitals(answer) && setLarge(answer.toUpperCase().split(' '), space, theme.isAscii);
	const figure = largeAnswer || setLarge([`${missed} OF ${saw}`], space, theme.isAscii);
	const board = (
		<Box flexDirection="column" flexGrow={1} alignItems="center" justifyContent="flex-end" rowGap={1}>
			{figure && <LargeLines lines={figure} tone={largeAnswer ? 'right' : 'wrong'} />}
			{caption}
		</Box>
	);
	const keys = [
		{keys: 'Enter', does: isRevealed ? 'next' : 'reveal'},
		{keys: 'Left', does: 'back', isExtra: true},
		{keys: 'S', does: 'skip the rest', isExtra: true},
	];

	return (
		<Screen title={roundTitle(room)} corner={room.pack} keys={keys}>
			<QuizLayout
				full={{rows: boardRows, board}}
				small={{
					rows: 2,
					board: (
						<Box marginTop={1} justifyContent="center">
							{caption}
						</Box>
					),
				}}
				asked={{
					title: `Most missed: ${number} of ${count}`,
					tone: 'accent',
					prompt: promptFor(card, number),
					marks: isRevealed ? new Map([[answer, {tone: 'right', tag: 'right'}]]) : undefined,
					instead: isRevealed ? `> ${answer}` : 'Who knows it?',
				}}
				notes={isRevealed ? notes : []}
				notesKey={number}
				speech={<Say cue={number} text={`${tally}.`} />}
			/>
		</Screen>
	);
}
