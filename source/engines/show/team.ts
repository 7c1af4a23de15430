/** The team, as the two rounds of the Final Chase need it. */
import type {Answer, Card, Reply} from '../../questions/card.js';
import type {GameEvent, Seat} from '../game.js';

/** How long each side has in the Final Chase. */
export const finalSeconds = 120;

/** The team, for the length of one action. */
export type Team = Readonly<{
	hasBuzzers: boolean;
	supply: Readonly<{deal(): Card; mark(card: Card, reply: Reply): Answer | undefined}>;
	mayAnswer(seat: Seat): boolean;
	/** Reports an answer. One given together at one keyboard goes down to the finalist whose pack it came from. */
	marked(answer: Answer, seat: Seat): GameEvent;
}>;
