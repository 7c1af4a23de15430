/** How a timed round will really ask. A question that does not suit the chosen way is asked in the other. */
import type {Bank} from '../questions/bank.js';
import {Dealer, makeDeck} from '../questions/deck.js';
import type {Way} from '../questions/question.js';
import {type Library, packsFor} from '../rooms/library.js';
import type {Settings} from '../rooms/settings.js';

/** Every question typed, every question with choices, or some of each. */
export type Asking = Way | 'mixed';

/** More than a round is likely to reach. */
const mostTried = 40;

/** Deals from a spare deck, so that this can never disagree with the dealer's rules. */
function waysDealt(bank: Bank, way: Way): Way[] {
	const dealer = new Dealer(makeDeck(bank, 0));
	const length = Math.min(bank.questions.length + bank.skills.length, mostTried);
	return Array.from({length}, () => (dealer.deal({way}).choices ? 'choices' : 'typed'));
}

/** What to tell players before a clock starts. A game with no cash builder has nothing to work out. */
export function askingFor(library: Library, settings: Settings): Asking {
	const {game, way, isEasy} = settings;
	if (game === 'road' || game === 'race' || game === 'review' || (game === 'chase' && isEasy)) return way;
	const [first = way, second] = new Set(packsFor(library, settings).flatMap(bank => waysDealt(bank, way)));
	return second ? 'mixed' : first;
}
