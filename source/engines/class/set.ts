/** The one set of questions that a class round asks everyone. */
import {packOf} from '../../questions/bank.js';
import {type Card, makeCardAsWritten} from '../../questions/card.js';
import type {Dealer} from '../../questions/deck.js';
import {needsAllChoices} from '../../questions/pointers.js';
import type {AnswerMode, Question} from '../../questions/question.js';
import {dealQuickFire} from '../cash-builder/builder.js';

const secondsPerQuestion = 4;

/** The dealer passes over answers such as "all of the above". These are the ones that a fair draw would have brought. */
function drawPassedOver(dealer: Dealer, size: number): Question[] {
	const {questions} = dealer.deck.bank;
	if (!questions.some(needsAllChoices)) return [];
	return dealer.chance
		.shuffle(questions)
		.toSorted((one, other) => Number(dealer.isNew(other)) - Number(dealer.isNew(one)))
		.slice(0, size)
		.filter(needsAllChoices);
}

/** Draws the set. A teacher's questions keep all their choices. A short file gives a shorter set, never a question twice. */
export function drawSet(dealer: Dealer, mode: AnswerMode, seconds: number, isFromFile = false): Card[] {
	const size = Math.ceil(seconds / secondsPerQuestion);
	const asWritten = (question: Question): Card =>
		makeCardAsWritten(question, packOf(dealer.deck.bank, question), dealer.chance);
	const set = new Map(drawPassedOver(dealer, size).map(question => [question.id, asWritten(question)]));
	while (set.size < size) {
		const card = dealQuickFire(dealer, mode);
		const {id, wrong, order} = card.question;
		if (set.has(id)) break;
		const isCut = card.choices && (order || (isFromFile && wrong.length >= card.choices.length));
		set.set(id, isCut ? asWritten(card.question) : card);
	}

	return [...set.values()];
}
