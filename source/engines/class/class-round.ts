/** The class round: one set of questions, and a cash builder over it for each pupil. */
import type {InferOutput} from 'valibot';
import {Dealer, makeDeck} from '../../questions/deck.js';
import type {AnswerMode} from '../../questions/question.js';
import {counted} from '../../text/wording.js';
import {askingIn} from '../cash-builder/asking.js';
import {builderDeadline, builderRule, holdRule} from '../cash-builder/builder.js';
import {answerModeOption, secondsOption} from '../cash-builder/options.js';
import {type Game, type GameEvent, type LessonAction, type Seat, type Step, step, type Timed} from '../game.js';
import {countRound, showAnswers} from '../going-over.js';
import {answer, type QuizAction} from '../moves.js';
import {classControls} from './controls.js';
import {type Pupil, reducePupil, seatPupil} from './pupil.js';
import {drawSet} from './set.js';
import {type ClassState, countdownMs, nextDueMs, placesOf} from './state.js';
import {type ClassView, sharedView, viewForPupil, viewForTeacher} from './view.js';

type ClassMove = InferOutput<typeof answer>;
type TeacherMove = InferOutput<typeof showAnswers>;

/** What an action means for a pupil, if anything. The clock matters only to those whose own time has come. */
function actionFor({builder}: Pupil, action: Timed<ClassMove>): QuizAction | undefined {
	const {type, at} = action;
	if (type !== 'time') return action;
	if (builder.phase === 'ready') return at >= countdownMs ? {type: 'go-on', seat: builder.seat, at} : undefined;
	return at >= (builderDeadline(builder) ?? Number.POSITIVE_INFINITY) ? action : undefined;
}

/** Hands an action to each pupil that it concerns. The round is over once the last of their clocks has stopped. */
function reduce(state: ClassState, action: Timed<ClassMove>): Step<ClassState> {
	const pupils = [...state.pupils];
	const events: GameEvent[] = [];
	const changed: Seat[] = [];
	for (const seat of 'seat' in action ? [action.seat] : pupils.keys()) {
		const pupil = pupils[seat];
		const own = pupil && actionFor(pupil, action);
		const next = own && reducePupil(pupil, own, state.bank);
		if (!next || next.state === pupil) continue;
		pupils[seat] = next.state;
		events.push(...next.events);
		changed.push(seat);
	}

	if (changed.length === 0) return step(state);
	const playing = pupils.find(({builder}) => builder.phase !== 'over');
	if (!playing) {
		const questions = countRound(
			state.set,
			pupils.flatMap(({builder}) => builder.answers),
		);
		return {state: {...state, phase: 'over', pupils, places: placesOf(pupils), counted: questions}, events};
	}

	const phase = playing.builder.phase === 'ready' ? 'countdown' : 'running';
	return {state: {...state, phase, pupils}, events, onlyFor: phase === state.phase ? changed : undefined};
}

/** The teacher can show the answers once the round is over. A pupil's new name shows in the standings at once. */
function reduceLesson(state: ClassState, action: LessonAction<TeacherMove>): Step<ClassState> {
	if (action.type === 'host')
		return step(state.phase === 'over' && !state.areAnswersShown ? {...state, areAnswersShown: true} : state);
	const pupil = action.type === 'renamed' && state.pupils[action.seat];
	if (!pupil) return step(state);
	const pupils = state.pupils.with(action.seat, {...pupil, name: action.name});
	return step({...state, pupils, places: state.places && placesOf(pupils)});
}

/** The class round. */
export const classRound: Game<{mode: AnswerMode; seconds: number}, ClassState, ClassMove, ClassView, TeacherMove> = {
	title: 'Class round',
	summary: 'One cash builder for everyone at once',
	description: 'one cash builder for a whole class at once',
	rules: [
		`Everyone gets the same questions, each in their own order. ${builderRule}`,
		`A wrong typed answer costs nothing. ${holdRule}`,
		'The answers come after the round, when the teacher shows them. Totals carry across rounds.',
	],
	seats: {fewest: 1, most: 100},
	playedIn: [],
	lesson: {name: 'builder', isPaced: false, move: showAnswers, reduce: reduceLesson},
	questions: {usualPack: 'economics'},
	options: {mode: answerModeOption, seconds: secondsOption},
	move: answer,

	describe({mode, seconds}, bank) {
		const asking = askingIn([bank], mode);
		return `${counted(seconds, 'second')}, ${asking === 'mixed' ? 'typed and choices' : asking}`;
	},

	setup({bank, seed, seen, names, mode, seconds, extraTime = [], lastTotal, isFromFile}) {
		const dealer = new Dealer(makeDeck(bank, seed, seen));
		const set = drawSet(dealer, mode, seconds, isFromFile);
		const pupils = names.map((name, seat) =>
			seatPupil(seat, name, extraTime.includes(seat) ? Math.ceil(seconds * 1.5) : seconds, set, dealer.chance),
		);
		const asking = set.every(({choices}) => choices) ? 'choices' : askingIn([bank], mode);
		return {phase: 'countdown', bank, seconds, set, asking, pupils, lastTotal, areAnswersShown: false};
	},

	reduce,
	deadline: nextDueMs,

	view(state, viewer) {
		if (viewer === 'host') return viewForTeacher(state);
		const pupil = viewer === 'watcher' ? undefined : state.pupils[viewer];
		return pupil ? viewForPupil(state, pupil) : {...sharedView(state), role: 'watcher'};
	},

	controls: classControls,
	dealt: ({set}) => set.map(({question}) => question.id),
};
