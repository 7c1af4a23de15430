/** English plurals, which a typed answer may add or leave off. */
import {remembering} from '../../text/capped-cache.js';
import {joined} from './words.js';

/** The endings that change in a plural, and what each becomes. Any other word adds an s. */
const endings: readonly (readonly [RegExp, string])[] = [
	[/(?<=[^aeiou])y$/, 'ies'],
	[/(?<=[sxzo]|[cs]h)$/, 'es'],
	[/(?<=l|ea|i)fe?$/, 'ves'],
	[/(?<=..)sis$/, 'ses'],
	[/(?<=radi|nucle|fung|cact|stimul|ll|ol|bronch|loc|foc)us$/, 'i'],
	[/(?<=bacteri|equilibri|medi|dat|ll|atri|cili|tr|strat|ov)um$/, 'a'],
	[/(?<=dri|teri|gli|men)on$/, 'a'],
	[/(?<=ul|rv|br|nn|lg)a$/, 'ae'],
	[/(?<=stom)a$/, 'ata'],
	[/(?<=vert|ind|matr)[ei]x$/, 'ices'],
];

/** The ways that a word's plural may be written. A very short word, or a number, has none. */
export const pluralsOf = remembering((word): readonly string[] => {
	if (!/^[a-z]{3,}$/.test(word)) return [];
	const changed = endings.filter(([ending]) => ending.test(word)).map(([ending, to]) => word.replace(ending, to));
	return word.endsWith('s') ? changed : [...changed, `${word}s`];
});

/** Whether two words are the same, or one is the other's plural. */
export function isSameNoun(first: string, second: string): boolean {
	return first === second || pluralsOf(first).includes(second) || pluralsOf(second).includes(first);
}

/** Whether two answers differ only in which of their words are plural. */
export function isSameButForPlurals(first: readonly string[], second: readonly string[]): boolean {
	return first.length === second.length
		? first.every((word, index) => isSameNoun(word, second[index] ?? ''))
		: isSameNoun(joined(first), joined(second));
}
