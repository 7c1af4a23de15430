/** Multiple-choice and true-or-false questions from other programs. */
import type {Entry, Stem} from '../entry.js';
import {tidy} from '../tidy.js';

/** A question from its choices and the places of the right ones. The first is the answer, and the rest are accepted. */
export function fromChoices(stem: Stem, offered: readonly string[], rightPlaces: readonly number[]): Entry {
	const {place} = stem;
	const choices = offered.map(tidy);
	const [answer, ...alsoRight] = rightPlaces.map(index => choices[index] ?? '');
	const wrong = choices.filter((text, index) => text !== '' && !rightPlaces.includes(index));
	if (answer === undefined) return {place, reason: 'no choice is marked as right. Mark one.'};
	if (wrong.length === 0)
		return {
			place,
			reason: `${alsoRight.length > 0 ? 'every choice is right' : 'it has only one choice'}. Add a wrong one.`,
		};
	// Object.assign is several times quicker than spreading, which tells in a large file.
	return Object.assign({}, stem, {
		answer,
		wrong,
		order: choices,
		accept: [...alsoRight, ...(stem.accept ?? [])],
		ask: stem.ask ?? 'choices',
	});
}

/** A question whose right and wrong choices were given apart, so that they have no order. */
export function fromWrong(stem: Stem, answer: string, wrong: readonly string[]): Entry {
	return Object.assign({}, stem, {answer, wrong, ask: stem.ask ?? 'choices'});
}

/** A statement that is true or false. */
export function trueOrFalse(stem: Stem, isTrue: boolean): Entry {
	return fromChoices(stem, ['True', 'False'], [isTrue ? 0 : 1]);
}
