/** The ways in which one answer key can be read against its choices. */
import {headingOf, positionOf} from './headings.js';
import {tidy} from './tidy.js';

/** A key is a choice's text, its letter, its number or its column's heading. */
export const keyKinds = ['text', 'letter', 'number', 'heading'] as const;

/** One of the kinds of key. */
export type KeyKind = (typeof keyKinds)[number];

/** The places of the choices that a key names, for each kind that it could be. */
export type Readings = Partial<Record<KeyKind | 'numberFromZero', readonly number[]>>;

const label = /^\(?([a-h])[.):] ?(?=\S)/i;

/** Every reading of a cleaned key that names only choices which are there. */
export function readingsOf(key: string, choices: readonly string[], firstNumber = 1): Readings {
	if (key === '') {
		return {};
	}

	const present = (places: number[]) => (places.every(index => choices[index]) ? places : undefined);
	const text = byText(key, choices);
	const labelled = label.exec(key);
	if (labelled?.[1] && !text) {
		// "B) Paris" is right only if its two halves agree.
		const place = positionOf(labelled[1]);
		return byText(key.slice(labelled[0].length), [choices[place] ?? '']) ? {text: [place]} : {};
	}

	// A spreadsheet writes 1 as "1.0", and where the comma is the decimal sign it makes "1,3" into 1.3.
	const parts = key
		.replace(/[０-９Ａ-Ｚａ-ｚ]/g, wide => wide.normalize('NFKC'))
		.replace(/^(\d+)[.,]0+$/, '$1')
		.split(/(?:[\s,;.&()]|\band\b)+/)
		.filter(Boolean);
	if (parts.length > 0 && parts.every(part => /^[a-z]$/i.test(part))) {
		return {text, letter: present(parts.map(positionOf))};
	}

	if (parts.length > 0 && parts.every(part => /^\d{1,2}$/.test(part))) {
		const numbers = parts.map(Number);
		return {text, number: present(numbers.map(each => each - firstNumber)), numberFromZero: present(numbers)};
	}

	const heading = /[\da-h]$/i.test(key) && key.length < 20 ? headingOf(key) : undefined;
	return {
		text,
		heading: heading?.role === 'choice' ? present([(heading.position ?? -2) + 1 - firstNumber]) : undefined,
	};
}

/** Takes "A) ", "B) " and so on off choices that all have them in order, since they will be shuffled. */
export function withoutLabels(choices: readonly string[]): readonly string[] {
	const isLabelled = (choice: string, index: number) => positionOf(label.exec(choice)?.[1] ?? 'z') === index;
	return choices.every((choice, index) => choice === '' || isLabelled(choice, index))
		? choices.map(choice => choice.replace(label, ''))
		: choices;
}

/** Parts "Capital? A) Quito B) Lima" into a question and its choices, if the key is a letter or starts with one. */
export function choicesInside(text: string, key: string): {question: string; choices: string[]} | undefined {
	if (!/^\s*\(?[a-h](?:[.)]|\s*$)/i.test(key)) {
		return undefined;
	}

	const [question = '', ...choices] = text.split(/(?<![\s,;])[\s,;]+(?=\(?[a-h]\) ?\S)|\n(?=[a-h]\. )/i, 20).map(tidy);
	const bare = withoutLabels(choices);
	// In "Solve (a) and (b)" the letters are part of the sentence.
	const isAsked = /[?:.…=_]$/.test(question) || text.includes('\n');
	return isAsked && choices.length > 1 && bare !== choices ? {question, choices: [...bare]} : undefined;
}

/** The choice with the key's text: exactly, or else the only one that differs just in how it was typed. */
function byText(key: string, choices: readonly string[]): number[] | undefined {
	const exact = choices.indexOf(key);
	if (exact >= 0) {
		return [exact];
	}

	const wanted = loosely(key);
	const near = choices.flatMap((choice, index) => (choice !== '' && loosely(choice) === wanted ? [index] : []));
	return near.length === 1 ? near : undefined;
}

/** Without capitals, curly quotes, a full stop or a whole number's ".0". */
function loosely(text: string): string {
	return text
		.toLowerCase()
		.replace(/[‘’]/g, "'")
		.replace(/[“”]/g, '"')
		.replace(/(?<=\d)\.0$|\.$/, '');
}
