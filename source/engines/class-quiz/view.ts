/** What is seen of a class quiz, on the projector and on a phone. */
import {ordinal, pounds} from '../../text/wording.js';
import type {Controls} from '../controls.js';
import type {Viewer} from '../game.js';
import {type OwnWords, pacedControls, watching, winnerWords} from '../paced/controls.js';
import type {AnswerMove} from '../paced/moves.js';
import type {Scored} from '../paced/scoring.js';
import {winnings} from '../paced/state.js';
import {type PacedView, viewPaced} from '../paced/view.js';
import {isOnPodium, leaders, type OwnStanding, placeWords, type Standing} from '../standings.js';
import type {Scores, TeamScore} from './scores.js';

/** The scores that the whole class may see. `won` is a leader's money from the last question. */
export type QuizBoard = Readonly<{
	leaders: readonly (Standing & Readonly<{won: number}>)[];
	teams: readonly TeamScore[];
	classTotal: number;
}>;

/** A pupil's own place, and their team's score. */
type Own = Readonly<{standing?: OwnStanding; team?: TeamScore; winners: readonly string[]}>;

/** The quiz as it is shown. */
export type ClassQuizView = PacedView<'class-quiz', QuizBoard, Own>;

/** The board, which names only the leaders. */
function boardOf({paced, board}: Scored<Scores>): QuizBoard {
	const standings = [...board.places.values()];
	const last = paced.closed.at(-1);
	return {
		leaders: leaders(standings).map(leader => ({...leader, won: last ? winnings(paced.format, last, leader.id) : 0})),
		teams: board.teams,
		classTotal: standings.reduce((total, {money}) => total + money, 0),
	};
}

/** What anyone sees. */
export function viewQuiz(state: Scored<Scores>, viewer: Viewer): ClassQuizView {
	const {paced, board} = state;
	return viewPaced('class-quiz', paced, viewer, {
		board: () => boardOf(state),
		own: seat => ({
			standing: board.places.get(seat),
			team: board.teams.find(({colour}) => colour === paced.pupils[seat]?.team),
			winners: board.teams.flatMap(({name, isAhead}) => (isAhead ? name : [])),
		}),
	});
}

/** A pupil's money and place. Nobody is given a place on £0 until the end. */
function say({standing, team, winners}: Own): OwnWords {
	if (!standing) return {result: 'The quiz is over.'};
	const {money, place, isShared} = standing;
	const placed = `${isShared ? 'joint ' : ''}${ordinal(place)}`;
	const isWin = team ? team.isAhead : isOnPodium(standing);
	const teamResult = winners.length > 0 ? `${winnerWords(winners)} ` : '';
	return {
		standing: [pounds(money), money > 0 && placed, team && `team ${pounds(team.money)}`].filter(Boolean).join(' · '),
		banner: {text: pounds(money), mood: isWin ? 'won' : 'plain'},
		result: `${teamResult}You won ${pounds(money)}, and came ${placeWords(standing)}.`,
	};
}

/** What a pupil's phone shows. */
export function quizControls(view: ClassQuizView): Controls<AnswerMove> {
	return view.role === 'pupil' ? pacedControls(view, say(view.own)) : watching;
}
