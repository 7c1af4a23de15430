/** The Chase: a cash builder, the offers and the head to head, one after another. */
import type {Answer} from '../../questions/card.js';
import {Dealer, type Deck, makeDeck} from '../../questions/deck.js';
import type {Way} from '../../questions/question.js';
import {
	type Builder,
	type BuilderView,
	builderDeadline,
	moneyBuilt,
	quickFire,
	readyBuilder,
	reduceBuilder,
	viewBuilder,
} from '../cash-builder/builder.js';
import {type BaseView, type Engine, type QuizOptions, type Step, step, type Timed} from '../engine.js';
import {
	type HeadToHead,
	type HeadToHeadView,
	headToHeadDeadline,
	reduceHeadToHead,
	startHeadToHead,
	viewHeadToHead,
} from './head-to-head.js';
import {outcomeOf} from './ladder.js';
import {easyOffers, makeOffers, type Offer} from './offers.js';

/** The offers, and the cash builder's answers that led to them. */
type Offering = Readonly<{phase: 'offers'; offers: readonly Offer[]; answers: readonly Answer[]}>;

type Part = Readonly<{phase: 'building'; builder: Builder} | Offering | {phase: 'head-to-head'; chase: HeadToHead}>;

type ChaseState = Readonly<{deck: Deck; way: Way; part: Part}>;

/** The game as it is shown. */
export type ChaseView = BaseView &
	Readonly<{game: 'chase'; way: Way}> &
	Readonly<{phase: 'building'; builder: BuilderView} | Offering | {phase: 'head-to-head'; chase: HeadToHeadView}>;

/** Hands an action to the part that is being played, and moves to the next part when that one ends. */
function reducePart(part: Part, action: Timed, dealer: Dealer, way: Way): Step<Part> {
	switch (part.phase) {
		case 'building': {
			const {state: builder, events} = reduceBuilder(part.builder, action, quickFire(dealer, way));
			if (builder === part.builder) return step(part);
			if (builder.phase !== 'over') return step({...part, builder}, ...events);
			const {answers} = builder;
			return step({phase: 'offers', offers: makeOffers(moneyBuilt(answers), dealer.chance), answers}, ...events);
		}

		case 'offers': {
			const offer =
				action.type === 'take-offer' && action.seat === 0 && part.offers.find(({name}) => name === action.offer);
			return offer ? step({phase: 'head-to-head', chase: startHeadToHead(0, offer, dealer)}) : step(part);
		}

		case 'head-to-head': {
			const {state: chase, events} = reduceHeadToHead(part.chase, action, dealer);
			if (chase === part.chase) return step(part);
			if (chase.phase !== 'over') return step({...part, chase}, ...events);
			const isHome = outcomeOf(chase.ladder) === 'home';
			const money = isHome ? chase.ladder.money : 0;
			return step({...part, chase}, ...events, {type: 'ended', seat: 0, outcome: isHome ? 'won' : 'caught', money});
		}
	}
}

/** The engine of The Chase. `way` is how the cash builder asks; the easy version has no cash builder. */
export const chase: Engine<QuizOptions & {way: Way; isEasy: boolean}, ChaseState, ChaseView> = {
	setup: ({bank, seed, seen, way, isEasy}) => ({
		deck: makeDeck(bank, seed, seen),
		way,
		part: isEasy ? {phase: 'offers', offers: easyOffers, answers: []} : {phase: 'building', builder: readyBuilder(0)},
	}),

	reduce(state, action) {
		const dealer = new Dealer(state.deck);
		const {state: part, events} = reducePart(state.part, action, dealer, state.way);
		return part === state.part ? step(state) : step({...state, part, deck: dealer.deck}, ...events);
	},

	deadline({part}) {
		if (part.phase === 'building') return builderDeadline(part.builder);
		return part.phase === 'head-to-head' ? headToHeadDeadline(part.chase) : undefined;
	},

	view({part, way}) {
		const isOver = part.phase === 'head-to-head' && part.chase.phase === 'over';
		const base = {game: 'chase', way, isOver, turn: isOver ? undefined : 0} as const;
		if (part.phase === 'building') return {...base, phase: part.phase, builder: viewBuilder(part.builder)};
		return part.phase === 'offers'
			? {...base, ...part}
			: {...base, phase: part.phase, chase: viewHeadToHead(part.chase)};
	},

	dealt: ({deck}) => deck.dealt,
};
