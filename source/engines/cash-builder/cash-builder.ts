/** The cash builder as a game by itself. */
import {Dealer, type Deck, makeDeck} from '../../questions/deck.js';
import type {Way} from '../../questions/question.js';
import {type BaseView, type Engine, type QuizOptions, step} from '../engine.js';
import {
	type Builder,
	type BuilderView,
	builderDeadline,
	moneyBuilt,
	quickFire,
	readyBuilder,
	reduceBuilder,
	viewBuilder,
} from './builder.js';

type CashBuilderState = Readonly<{deck: Deck; way: Way; builder: Builder}>;

/** The game as it is shown. */
export type CashBuilderView = BaseView & Readonly<{game: 'cash-builder'; way: Way; builder: BuilderView}>;

/** The engine of the cash builder, which ends on the total. */
export const cashBuilder: Engine<QuizOptions & {way: Way; seconds: number}, CashBuilderState, CashBuilderView> = {
	setup: ({bank, seed, seen, way, seconds}) => ({
		deck: makeDeck(bank, seed, seen),
		way,
		builder: readyBuilder(0, seconds),
	}),

	reduce(state, action) {
		const dealer = new Dealer(state.deck);
		const {state: builder, events} = reduceBuilder(state.builder, action, quickFire(dealer, state.way));
		if (builder === state.builder) return step(state);
		const next = {...state, builder, deck: dealer.deck};
		if (builder.phase !== 'over') return step(next, ...events);
		return step(next, ...events, {type: 'ended', seat: 0, outcome: 'finished', money: moneyBuilt(builder.answers)});
	},

	deadline: ({builder}) => builderDeadline(builder),

	view({builder, way}) {
		const isOver = builder.phase === 'over';
		return {game: 'cash-builder', isOver, turn: isOver ? undefined : 0, way, builder: viewBuilder(builder)};
	},

	dealt: ({deck}) => deck.dealt,
};
