/** The class quiz: the leaders or the teams between questions, and a podium at the end. */
import {Box} from 'ink';
import type {ReactNode} from 'react';
import {moneyPerAnswer} from '../../../engines/cash-builder/builder.js';
import {classQuiz} from '../../../engines/class-quiz/class-quiz.js';
import {type ClassQuizView, type QuizBoard, quizControls} from '../../../engines/class-quiz/view.js';
import {winnerWords} from '../../../engines/paced/controls.js';
import {listed, pounds} from '../../../text/wording.js';
import {useFrames} from '../../hooks/use-frames.js';
import {leaderWords} from '../../rooms/lesson/lesson-words.js';
import {useStage} from '../../visit.js';
import {LargeText} from '../../widgets/large-text.js';
import type {Note} from '../../widgets/notes.js';
import {Say} from '../../widgets/say.js';
import {LeaderLanes} from '../class/leader-lanes.js';
import {Podium} from '../class/podium.js';
import {Handset, shownNumber} from '../paced/handset.js';
import {PacedProjector, type Scene} from '../paced/projector.js';
import {teamBanner, UnderBanner} from '../paced/winners.js';

type Props = Readonly<{board: QuizBoard; rows: number}>;

const growingFrames = 8;
const mostLeaders = 5;

/** With nobody to single out, the class's total stands alone. */
function Total({board, rows}: Props): ReactNode {
	return <LargeText text={pounds(board.classTotal)} tone="gold" columns={useStage().columns - 2} rows={rows} />;
}

/** The top five, or every team in its own order. The lanes grow by what the last question won. */
function Lanes({board, rows, number, count}: Props & Readonly<{number: number; count: number}>): ReactNode {
	const {columns} = useStage();
	const ungrown = 1 - useFrames(number, growingFrames, 70) / growingFrames;
	const teams = board.teams.map(({colour, name, money}) => ({id: colour, name, money, place: 0, isShared: false}));
	const top = board.leaders
		.slice(0, mostLeaders)
		.map(leader => ({...leader, money: leader.money - Math.round(leader.won * ungrown)}));
	const lanes = teams.length > 0 ? teams : top;
	if (lanes.length === 0) return <Total board={board} rows={rows} />;
	const laneRows = Math.max(
		1,
		Math.min(columns < 100 ? 3 : 6, Math.floor((rows + 1) / Math.max(lanes.length, mostLeaders))),
	);
	// The line keeps a little ahead of a perfect score until the end, so that a long quiz has no tiny bars.
	const finish = Math.min(count, number + 3) * moneyPerAnswer;
	return (
		<Box flexDirection="column">
			<Say
				text={
					teams.length > 0
						? `${listed(teams.map(({name, money}) => `${name} ${pounds(money)}`))}.`
						: `${leaderWords(board.leaders, mostLeaders)}.`
				}
			/>
			<LeaderLanes leaders={lanes} laneCount={lanes.length} finish={finish} laneRows={laneRows} />
		</Box>
	);
}

/** What the projector shows between questions, and at the end. */
function sceneOf({board, number, count = number, isOver}: ClassQuizView & {role: 'teacher'}): Scene {
	const {leaders, teams, classTotal} = board;
	const total: Note = {
		text: `The class ${isOver ? 'won' : 'has won'} ${pounds(classTotal)}.`,
		tone: 'money',
		bold: true,
	};
	const lanes = (rows: number): ReactNode => <Lanes board={board} rows={rows} number={number} count={count} />;
	const isWin = isOver && classTotal > 0;
	if (teams.length > 0) {
		if (number === 0) return {draw: lanes, notes: [{text: "A team's score is its members' mean.", tone: 'dim'}]};
		const ahead = teams.filter(({isAhead}) => isAhead);
		const top = leaders.length > 0 ? [{text: `${leaderWords(leaders, mostLeaders)}.`}] : [];
		if (!isOver) return {draw: lanes, notes: [total, ...top]};
		const result: Note = {text: winnerWords(ahead.map(({name}) => name)), bold: true};
		return {
			draw: rows => <UnderBanner banner={teamBanner(ahead)} rows={rows} draw={lanes} />,
			notes: [result, total, ...top],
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
