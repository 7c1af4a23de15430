/** The head to head: the ladder, the question, and the reveal. */
import type {ReactNode} from 'react';
import type {HeadToHeadView, Round} from '../../../engines/chase/head-to-head.js';
import type {Seat} from '../../../engines/engine.js';
import {describeLadder, LadderBoard, LadderStrip, ladderRows} from '../../boards/ladder-board.js';
import {useGoOn} from '../../hooks/use-keys.js';
import type {ChoiceMark} from '../../widgets/choice-row.js';
import type {Note} from '../../widgets/notes.js';
import {answerHints} from '../../widgets/question-panel.js';
import {QuizLayout} from '../../widgets/quiz-layout.js';
import {Say} from '../../widgets/say.js';
import {Screen} from '../../widgets/screen.js';
import {sentence, verdictNote, whyNotes} from './answer-notes.js';
import {cornerOf, replying, usePlay, waitingFor} from './play.js';

type Props = Readonly<{title: string; seat: Seat; chase: HeadToHeadView}>;

type Reveal = NonNullable<HeadToHeadView['reveal']>;

/** Marks each choice as its beat of the reveal comes. */
function marksFor({yours, right, chaser}: Reveal): Map<string, ChoiceMark> {
	const marks = new Map<string, ChoiceMark>().set(
		yours,
		right === undefined ? {tone: 'accent', tag: 'locked'} : {tone: 'wrong', tag: 'wrong'},
	);
	if (right !== undefined) marks.set(right, {tone: 'right', tag: 'right'});
	if (chaser !== undefined) marks.set(chaser, {tone: chaser === right ? 'right' : 'danger', tag: 'Chaser'});
	return marks;
}

/** The newest beat of a reveal, in words. */
function beatNote({yours, right, isRight, chaser}: Reveal, name: string): Note {
	if (chaser !== undefined)
		return {
			tone: 'danger',
			bold: true,
			text: `The Chaser said "${chaser}", and is ${chaser === right ? 'right' : 'wrong'}.`,
		};
	if (right === undefined)
		return {tone: 'accent', bold: true, text: yours ? `${name} said "${yours}"…` : `${name} ran out of time…`};
	return {
		sign: isRight ? 'tick' : 'cross',
		tone: isRight ? 'right' : 'wrong',
		bold: true,
		text: sentence(`The right answer is ${right}`),
	};
}

/** How the last round went, and why. */
export function roundNotes({answer, chaserGave}: Round, hasChaserMoved = true): Note[] {
	const verdict = verdictNote(answer);
	const chaser = chaserGave === answer.question.answer ? ' The Chaser moves down.' : ' The Chaser missed it!';
	return [{...verdict, text: verdict.text + (hasChaserMoved ? chaser : '')}, ...whyNotes(answer)];
}

/** One contestant against the Chaser. Enter skips a reveal. */
export function HeadToHeadScreen({title, seat, chase: {ladder, prompt, reveal, last}}: Props): ReactNode {
	const {room, moverFor} = usePlay();
	const move = moverFor(seat);
	const name = room.names[seat] ?? '';
	const onReply = reveal ? undefined : replying(move, prompt);
	useGoOn(reveal && move && (() => move({type: 'go-on'})));

	const keys = onReply ? answerHints(prompt) : [move && {keys: 'Enter', does: 'skip'}];
	const notes = reveal ? [beatNote(reveal, name)] : last ? roundNotes(last) : [];
	return (
		<Screen title={title} corner={cornerOf(room, name)} keys={keys} isTyping={Boolean(onReply) && !prompt.choices}>
			<QuizLayout
				full={{rows: ladderRows.full, board: <LadderBoard {...ladder} />}}
				small={{rows: ladderRows.small, board: <LadderStrip {...ladder} />}}
				asked={{
					title: `Question ${prompt.number}`,
					prompt,
					onReply,
					marks: reveal && marksFor(reveal),
					instead: reveal?.yours ?? waitingFor(room, seat),
				}}
				notes={notes}
				notesKey={prompt.number}
				speech={<Say text={!reveal && describeLadder(ladder)} />}
			/>
		</Screen>
	);
}
