/** Puts into words how a question will be marked, where its author might not expect it. */
import {listed} from '../../text/wording.js';
import type {Question} from '../question.js';
import {readingsOf} from './keys.js';
import {strictnessOf} from './strictness.js';

/** Each part is a clause with no capital or full stop, and is missing when there is nothing to say. */
export type MarkingNotes = Readonly<{
	/** How a key with alternatives is read: `"big / large" accepts "big" or "large"`. */
	key?: string;
	/** Why the question is marked strictly: `the question asks for Spanish`. Many questions share each reason. */
	strictBecause?: string;
}>;

/** What to tell a teacher about the marking of one question. One that is never typed needs no notes. */
export function markingNotes(question: Question): MarkingNotes {
	if (question.ask === 'choices') return {};
	const {answer} = question;
	const letters = (text: string) => text.replace(/[()[\]（） ]/g, '');
	const readings = readingsOf(answer, question).filter(each => letters(each) !== letters(answer));
	const quoted = readings.map(each => `"${each}"`);
	const strictBecause = strictnessOf(question)?.cause;
	return {
		...(quoted.length > 0 && {key: `"${answer}" accepts ${listed(quoted, 'or')}`}),
		...(strictBecause && {strictBecause}),
	};
}
