/** Multiple-choice and true-or-false questions from other programs. */

import type {Draft, Entry} from './entry.js';
import {pointerReason} from './settle.js';
import {tidy} from './tidy.js';

/** All of a draft but its answers. */
export type Stem = Omit<Draft, 'answer' | 'wrong'>;

const pointsAtTheRest =
	/^(?:(?:all|none|both|neither|any|either) of (?:these|those|the (?:others?|previous|preceding|answers|choices|options))(?: (?:answers|choices|options))?(?: (?:are|is) \w+)?|all (?:answers |options )?are correct|(?:todas|ninguna) (?:de )?las anteriores)\W*$/i;
const pointsAtLetters =
	/^(?:(?:both|neither|either|only|answers|options|choices) )?\(?[a-e]\)?(?:(?:, ?|,? (?:and|or|nor|&) )\(?[a-e]\)?)+(?: only| are \w+)?\.?$/i;
const pointsAtNumbers =
	/^(?:both )?(?:answers|options|choices) [1-5](?:(?:, ?|,? (?:and|or|&) )[1-5])+(?: are \w+)?\.?$/i;

/** A question from its choices and the places of the right ones. The first is the answer, and the rest are accepted. */
export function fromChoices(stem: Stem, offered: readonly string[], rightPlaces: readonly number[]): Entry {
	const {place} = stem;
	const choices = offered.map(tidy);
	const [answer, ...alsoRight] = rightPlaces.map(index => choices[index] ?? '');
	const wrong = choices.filter((text, index) => text !== '' && !rightPlaces.includes(index));
	if (answer === undefined) {
		return {place, reason: 'no choice is marked as right. Mark one.'};
	}

	if (wrong.length === 0) {
		return {
			place,
			reason: `${alsoRight.length > 0 ? 'every choice is right' : 'it has only one choice'}. Add a wrong one.`,
		};
	}

	// "A and B" is plain text where the choices are letters themselves, as blood groups are.
	const isAboutLetters =
		choices.some(text => /^[a-z]{1,2}$/i.test(text) && text === text.toUpperCase()) ||
		choices.every(text => text === '' || pointsAtLetters.test(text));
	const points = (text: string) =>
		pointsAtTheRest.test(text) || pointsAtNumbers.test(text) || (!isAboutLetters && pointsAtLetters.test(text));
	if (points(answer)) {
		return {place, reason: pointerReason(answer)};
	}

	// Naming each key is several times quicker than spreading `stem`, which tells in a large file.
	const {question, within, why, level, pack, topic} = stem;
	return {
		place,
		question,
		within,
		why,
		level,
		pack,
		topic,
		answer,
		wrong: wrong.filter(text => !points(text)),
		accept: [...alsoRight, ...(stem.accept ?? [])],
		ask: stem.ask ?? 'choices',
	};
}

/** A statement that is true or false. */
export function trueOrFalse(stem: Stem, isTrue: boolean): Entry {
	return fromChoices(stem, ['True', 'False'], [isTrue ? 0 : 1]);
}
