/** The class quiz: the leaders or the teams between questions, and a podium at the end. */
import type {ReactNode} from 'react';
import {classQuiz} from '../../../engines/class-quiz/class-quiz.js';
import {type ClassQuizView, type QuizBoard, quizControls} from '../../../engines/class-quiz/view.js';
import {winnerWords} from '../../../engines/paced/controls.js';
import {pounds} from '../../../text/wording.js';
import {leaderWords} from '../../rooms/lesson/lesson-words.js';
import {useStage} from '../../visit.js';
import {LargeText} from '../../widgets/large-text.js';
import type {Note} from '../../widgets/notes.js';
import {Say} from '../../widgets/say.js';
import {Podium} from '../class/podium.js';
import {Handset, shownNumber} from '../paced/handset.js';
import {PacedProjector} from '../paced/projector.js';
import {type Scene, teamBanner} from '../paced/scene.js';
import {mostLeaders, ScoreLanes} from './score-lanes.js';

type Props = Readonly<{board: QuizBoard; rows: number}>;

/** With nobody to single out, the class's total stands alone. */
function Total({board, rows}: Props): ReactNode {
	return <LargeText text={pounds(board.classTotal)} tone="gold" columns={useStage().columns - 2} rows={rows} />;
}

/** What the projector shows between questions, and at the end. */
function sceneOf({board, number, count = number, isOver}: ClassQuizView & {role: 'teacher'}): Scene {
	const {leaders, teams, classTotal} = board;
	const total: Note = {
		text: `The class ${isOver ? 'won' : 'has won'} ${pounds(classTotal)}.`,
		tone: 'money',
		bold: true,
	};
	const lanes = (rows: number): ReactNode =>
		leaders.length + teams.length > 0 ? (
			<ScoreLanes board={board} rows={rows} number={number} count={count} />
		) : (
			<Total board={board} rows={rows} />
		);
	const isWin = isOver && classTotal > 0;
	if (teams.length > 0) {
		if (number === 0) return {draw: lanes, notes: [{text: "A team's score is its members' mean.", tone: 'dim'}]};
		const ahead = teams.filter(({isAhead}) => isAhead);
		const top = leaders.length > 0 ? [{text: `${leaderWords(leaders, 3)}.`}] : [];
		if (!isOver) return {draw: lanes, notes: [total, ...top]};
		const result: Note = {text: winnerWords(ahead.map(({name}) => name)), bold: true};
		return {
			draw: lanes,
			banner: teamBanner(ahead),
			notes: [{...result, text: `${result.text} ${total.text}`}, ...top],
			isWin,
		};
	}

	const tied = leaders.length - mostLeaders;
	if (!isOver) return {draw: lanes, notes: tied > 0 ? [{text: `and ${tied} more, tied`, tone: 'dim'}, total] : [total]};
	const winners = leaders.filter(({place}) => place <= 3);
	const podium = (rows: number): ReactNode => (
		<>
			<Say text={`${leaderWords(winners, 10)}.`} />
			<Podium leaders={winners} rows={Math.min(rows - 1, 32)} />
		</>
	);
	return {draw: winners.length > 0 ? podium : rows => <Total board={board} rows={rows} />, notes: [total], isWin};
}

/** A pupil's own quiz, or the teacher's view of everyone's. */
export function ClassQuizScreen({view}: Readonly<{view: ClassQuizView}>): ReactNode {
	const {title} = classQuiz;
	if (view.role === 'teacher')
		return <PacedProjector title={title} view={view} boardName="scores" scene={sceneOf(view)} />;
	return view.role === 'pupil' && <Handset title={title} controls={quizControls(view)} number={shownNumber(view)} />;
}
