/** The class round: one set of questions, and a cash builder over it for each pupil. */
import type {Card} from '../../questions/card.js';
import {Dealer, makeDeck} from '../../questions/deck.js';
import type {Way} from '../../questions/question.js';
import {builderDeadline, dealQuickFire} from '../cash-builder/builder.js';
import {type Engine, type GameEvent, type QuizOptions, type Seat, type Step, step, type Timed} from '../engine.js';
import {reducePupil, seatPupil} from './pupil.js';
import {type ClassState, countdownMs, nextDueMs} from './state.js';
import {type ClassView, viewForPupil, viewForWatcher} from './view.js';

type Options = QuizOptions &
	Readonly<{
		names: readonly string[];
		way: Way;
		seconds: number;
		/** The seats that get half as much time again. */
		extraTime?: readonly Seat[];
	}>;

const secondsPerQuestion = 4;

/** Draws the round's one set. A short file gives a shorter set, never a question twice. */
function drawSet(dealer: Dealer, way: Way, seconds: number): Card[] {
	const set = new Map<string, Card>();
	while (set.size < seconds / secondsPerQuestion) {
		const card = dealQuickFire(dealer, way);
		if (set.has(card.question.id)) break;
		set.set(card.question.id, card);
	}

	return [...set.values()];
}

/** What an action means for one pupil, if anything. Only the countdown starts a clock. */
function actionFor({builder}: ClassState['pupils'][number], action: Timed): Timed | undefined {
	const {seat} = builder;
	const {type, at} = action;
	if (type === 'resume') return action;
	if (type !== 'time') return action.seat === seat && type !== 'go-on' ? action : undefined;
	if (builder.phase === 'ready') return at >= countdownMs ? {type: 'go-on', seat, at} : undefined;
	return at >= (builderDeadline(builder) ?? Number.POSITIVE_INFINITY) ? action : undefined;
}

/** Hands an action to each pupil that it concerns. The round is over once the last of their clocks has stopped. */
function reduce(state: ClassState, action: Timed): Step<ClassState> {
	const events: GameEvent[] = [];
	const pupils = state.pupils.map(pupil => {
		const own = actionFor(pupil, action);
		if (!own) return pupil;
		const next = reducePupil(pupil, own, state.bank);
		events.push(...next.events);
		return next.state;
	});
	if (pupils.every((pupil, seat) => pupil === state.pupils[seat])) return step(state);

	const isIn = (phase: string): boolean => pupils.some(({builder}) => builder.phase === phase);
	const phase = isIn('ready') ? 'countdown' : isIn('asking') || isIn('held') ? 'running' : 'over';
	return {state: {...state, phase, pupils}, events};
}

/** The engine of the class round. The teacher has no seat, and sees it as a watcher. */
export const classRound: Engine<Options, ClassState, ClassView> = {
	setup({bank, seed, seen, names, way, seconds, extraTime = []}) {
		const dealer = new Dealer(makeDeck(bank, seed, seen));
		const set = drawSet(dealer, way, seconds);
		const pupils = names.map((_, seat) =>
			seatPupil(seat, extraTime.includes(seat) ? Math.ceil(seconds * 1.5) : seconds, set, dealer.chance),
		);
		return {phase: 'countdown', bank, seconds, set, pupils};
	},
	reduce,
	deadline: nextDueMs,
	view(state, viewer) {
		const pupil = viewer === 'watcher' ? undefined : state.pupils[viewer];
		return pupil ? viewForPupil(state, pupil) : viewForWatcher(state);
	},
	dealt: ({set}) => set.map(({question}) => question.id),
};
