/** One pupil's part in a class round: a cash builder, fed from their own shuffle of the round's set. */
import {type Bank, packOf} from '../../questions/bank.js';
import {type Card, mark} from '../../questions/card.js';
import type {Chance} from '../../random/chance.js';
import {type Builder, moneyBuilt, readyBuilder, reduceBuilder} from '../cash-builder/builder.js';
import {type Seat, type Step, step, type Timed} from '../engine.js';

/** A cash builder, and the cards that it has still to ask. */
export type Pupil = Readonly<{builder: Builder; cards: readonly Card[]}>;

/** Seats a pupil. The choices are shuffled too, so that a neighbour's letter is no help. */
export function seatPupil(seat: Seat, seconds: number, set: readonly Card[], chance: Chance): Pupil {
	const cards = chance
		.shuffle(set)
		.map(card => (card.choices ? {...card, choices: chance.shuffle(card.choices)} : card));
	return {builder: readyBuilder(seat, seconds), cards};
}

/** Applies an action to one pupil. Their game ends as soon as their own clock stops, or their cards run out. */
export function reducePupil(pupil: Pupil, action: Timed, bank: Bank): Step<Pupil> {
	const before = pupil.builder;
	// The question that a pause interrupted goes to the back, so that everyone still gets the whole set.
	const cards = [...pupil.cards, ...(action.type === 'resume' && before.phase === 'asking' ? [before.card] : [])];
	const {state: builder, events} = reduceBuilder(before, action, {
		deal: () => cards.shift(),
		mark: (card, reply) => mark(card, reply, packOf(bank, card.question)),
	});
	if (builder === before) return step(pupil);
	if (builder.phase !== 'over') return step({builder, cards}, ...events);
	const money = moneyBuilt(builder.answers);
	return step({builder, cards}, ...events, {type: 'ended', seat: builder.seat, outcome: 'finished', money});
}
