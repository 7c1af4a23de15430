/** How a marked answer is put into words. */
import {type Answer, countRight} from '../../questions/card.js';
import type {Note} from '../widgets/notes.js';

/** Ends a sentence, unless its last word has already done so. */
export function sentence(text: string): string {
	return /[.!?]$/.test(text) ? text : `${text}.`;
}

/** The line that teaches, if the question has one. */
export function whyNotes({question: {why}}: Answer): Note[] {
	return why ? [{text: why, tone: 'dim'}] : [];
}

/** A tick or a cross, and the right answer. A near miss says what was off. `unanswered` is the word for giving none. */
export function verdictNote({isRight, given, question, hint}: Answer, unanswered = 'Passed'): Note {
	if (isRight) return {sign: 'tick', tone: 'right', text: sentence(`Right: ${question.answer}`)};
	return {sign: 'cross', tone: 'wrong', text: `${hint ?? (given ? 'No' : unanswered)}. It was "${question.answer}".`};
}

/** Each missed question, with its answer. */
export function missNotes(answers: readonly Answer[]): Note[] {
	return answers
		.filter(({isRight}) => !isRight)
		.flatMap(({question, given, hint}): Note[] => [
			{text: question.question},
			{
				sign: 'pointer',
				tone: 'right',
				text: `${question.answer}${given ? ` (you said: ${given}${hint ? `; ${hint.toLowerCase()}` : ''})` : ''}`,
			},
		]);
}

/** `6 right out of 9`. */
export function tallyWords(answers: readonly Answer[]): string {
	return `${countRight(answers)} right out of ${answers.length}`;
}
