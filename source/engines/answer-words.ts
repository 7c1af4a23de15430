/** How a marked answer is put into words, in a terminal and on a phone. */
import {type Answer, countRight} from '../questions/card.js';

/** Ends a sentence, unless its last word has already done so. */
export function sentence(text: string): string {
	return /[.!?]$/.test(text) ? text : `${text}.`;
}

/** Gives the right answer. A near miss says what was off. `unanswered` is the word for giving none. */
export function verdictWords({isRight, given, question, hint}: Answer, unanswered = 'Passed'): string {
	if (isRight) return sentence(`Right: ${question.answer}`);
	return `${hint ?? (given ? 'No' : unanswered)}. It was "${question.answer}".`;
}

/** `6 right out of 9`. */
export function tallyWords(answers: readonly Answer[]): string {
	return `${countRight(answers)} right out of ${answers.length}`;
}
