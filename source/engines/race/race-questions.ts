/** Which questions Quiz Race asks, and how. */
import type {Card} from '../../questions/card.js';
import type {Dealer} from '../../questions/deck.js';
import type {Level, Question, Way} from '../../questions/question.js';

/** Maths is typed, and other subjects offer choices. A bare number with no choices written for it counts as maths. */
function wayToAsk({skill, pack, topic, answer, wrong}: Question): Way {
	const isMaths =
		Boolean(skill) || /\bmath/i.test(`${pack} ${topic}`) || (wrong.length === 0 && /^[\d\s.,/-]+$/.test(answer));
	return isMaths ? 'typed' : 'choices';
}

/** Picks the level that all three players get in a round: 1 or 2, unless those have too few questions left. */
export function levelForRound(dealer: Dealer): Level | undefined {
	const {bank, seen} = dealer.deck;
	if (bank.level) return bank.level;
	if (bank.skills.length > 0) return dealer.chance.pick([1, 2] as const);

	const undealt = dealer.undealt();
	for (const left of [undealt.filter(({id}) => !seen.has(id)), undealt]) {
		const isEnough = (level: Level): boolean => left.filter(question => question.level === level).length >= 3;
		const easier = ([1, 2] as const).filter(isEnough);
		if (easier.length > 0) return dealer.chance.pick(easier);
		if (isEnough(3)) return 3;
	}

	return undefined;
}

/** Deals one turn's question. */
export function dealForRace(dealer: Dealer, level: Level | undefined): Card {
	return dealer.deal({way: wayToAsk, level, insistsOnLevel: true});
}
