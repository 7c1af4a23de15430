/** How a timed round will really ask. A question that does not suit the chosen way is asked in the other. */
import type {Bank} from '../../questions/bank.js';
import {Dealer, makeDeck} from '../../questions/deck.js';
import type {AnswerMode} from '../../questions/question.js';

/** Every question typed, every question with choices, or some of each. */
export type Asking = AnswerMode | 'mixed';

/** More than a round is likely to reach. */
const mostTried = 40;

const modesByBank = {typed: new WeakMap<Bank, AnswerMode[]>(), choices: new WeakMap<Bank, AnswerMode[]>()};

/** Deals from a spare deck, once for each bank, so that this can never disagree with the dealer's rules. */
function modesDealt(bank: Bank, mode: AnswerMode): AnswerMode[] {
	const known = modesByBank[mode].get(bank);
	if (known) return known;
	const dealer = new Dealer(makeDeck(bank, 0));
	const length = Math.min(bank.questions.length + bank.skills.length, mostTried);
	const modes = Array.from({length}, (): AnswerMode => (dealer.deal({mode}).choices ? 'choices' : 'typed'));
	modesByBank[mode].set(bank, modes);
	return modes;
}

/** What to tell players before a clock starts. */
export function askingIn(banks: readonly Bank[], mode: AnswerMode): Asking {
	const [first = mode, second] = new Set(banks.flatMap(bank => modesDealt(bank, mode)));
	return second ? 'mixed' : first;
}
