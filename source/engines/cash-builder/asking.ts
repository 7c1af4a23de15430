/** How a timed round will really ask. A question that does not suit the chosen way is asked in the other. */
import type {Bank} from '../../questions/bank.js';
import {Dealer, makeDeck} from '../../questions/deck.js';
import type {Way} from '../../questions/question.js';

/** Every question typed, every question with choices, or some of each. */
export type Asking = Way | 'mixed';

/** More than a round is likely to reach. */
const mostTried = 40;

const waysByBank = {typed: new WeakMap<Bank, Way[]>(), choices: new WeakMap<Bank, Way[]>()};

/** Deals from a spare deck, once for each bank, so that this can never disagree with the dealer's rules. */
function waysDealt(bank: Bank, way: Way): Way[] {
	const known = waysByBank[way].get(bank);
	if (known) return known;
	const dealer = new Dealer(makeDeck(bank, 0));
	const length = Math.min(bank.questions.length + bank.skills.length, mostTried);
	const ways = Array.from({length}, (): Way => (dealer.deal({way}).choices ? 'choices' : 'typed'));
	waysByBank[way].set(bank, ways);
	return ways;
}

/** What to tell players before a clock starts. */
export function askingIn(banks: readonly Bank[], way: Way): Asking {
	const [first = way, second] = new Set(banks.flatMap(bank => waysDealt(bank, way)));
	return second ? 'mixed' : first;
}
