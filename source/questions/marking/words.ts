/** Splits an answer into the words, numbers and symbols that carry its meaning. */
import {remembering} from '../../text/capped-cache.js';

/** A word, a run of digits, or any other one character. */
const token = /[\p{L}\p{M}]+|\d+|\S/gu;

/** Punctuation that changes nothing. A point before a digit, and the `!` of `5!` or `!=`, are not among it. */
const idlePunctuation = /[,;"¿¡«»„“”、。「」・،؟।]|\?(?!\S)|[.:](?!\d)|(?<=\p{L})\.|(?<!\d)!(?![=\p{L}])/gu;

/** A hyphen that joins words, as in `x-ray` and `carbon-14`, and is not the minus of `x-y`. */
const hyphen = /(?<=\p{L}{2})-(?=[\p{L}\d])|(?<=[\p{L}\d])-(?=\p{L}{2})|(?<=\p{L}{2}) - (?=\p{L}{2})/gu;

/** The signs of a formula, in which brackets matter. */
const formula = /[-+*/^=<>×÷]|\d ?\(|\)\d/;

/** An opening `a` or `an`, but not the A of "A minor" or "a + b". */
const openingArticle = /^an? (?!(?:major|minor|sharp|flat|positive|negative|and|or)$|and |or )(?=\p{L}{2})/u;

/** Lower case, with one way to write each dash, quote, power, fraction and digit. */
export function tidy(text: string): string {
	if (/^[ -~]*$/.test(text)) return text.toLowerCase();
	return text
		.replace(/[¼-¾⅐-⅞]/g, ' $&')
		.replace(/[⁰¹²³⁴-⁹⁻]+/g, '^$&')
		.replace(/[‘’ʼ´]/g, "'")
		.replaceAll('º', '°')
		.normalize('NFKC')
		.toLowerCase()
		.replace(/[‐-―−]/g, '-')
		.replaceAll('⁄', '/')
		.replaceAll('≤', '<=')
		.replaceAll('≥', '>=')
		.replace(/(?![0-9])\p{Nd}/gu, westernDigit)
		.replace(/\s+/g, ' ')
		.trim();
}

/** An answer's words, without punctuation or articles, unless that is all there is to it. */
export const wordsOf = remembering((text): readonly string[] => {
	const tidied = tidy(text);
	if (!/[\p{L}\d]/u.test(tidied)) return [tidied.replaceAll(' ', '')];

	const unpunctuated = tidied
		.replace(/(?<=\d),(?=\d{3}\b)|'/g, '')
		.replace(idlePunctuation, ' ')
		.trim()
		.replace(openingArticle, '')
		.replace(hyphen, ' ')
		.replaceAll('&', ' and ');
	const words = (formula.test(unpunctuated) ? unpunctuated : unpunctuated.replace(/[()]/g, ' ')).match(token) ?? [];
	return words.every(word => word === 'the') ? words : words.filter(word => word !== 'the');
});

/** Whether two texts have the same words with an apostrophe in them. */
export function hasSameApostrophes(first: string, second: string): boolean {
	const marked = (text: string) =>
		String(
			tidy(text)
				.replace(/^'(.*)'$/, '$1')
				.match(/[a-z]+'[a-z]*/g),
		);
	return marked(first) === marked(second);
}

/** Runs words together, so that spacing does not count. Two numbers stay apart. */
export function joined(words: readonly string[]): string {
	return words.join(' ').replace(/(?<!\d) | (?!\d)/g, '');
}

/** Unicode keeps each script's digits in order from nought, so a digit's value is its place in the run. */
function westernDigit(digit: string): string {
	const code = digit.codePointAt(0) ?? 0;
	let place = 0;
	while (/\p{Nd}/u.test(String.fromCodePoint(code - place - 1))) place++;
	return String(place % 10);
}
