/** Sets a question or an answer in large letters, where that does it no harm. */
import {setLarge} from '../../widgets/large-text.js';

/** Short words that are surely words, and no symbol or unit. */
const shortWords = new Set('a an as at be by do go he if in is it me my no of on or so to up us we'.split(' '));

/** Large letters are capitals, which would turn `Co`, `pH` or `5 km` into something else. */
function suitsCapitals(text: string): boolean {
	const words = text.match(/[\p{L}'’]+/gu) ?? [];
	const isShortWord = (word: string): boolean => words.length > 1 && shortWords.has(word.toLowerCase());
	return words.every(word => /^(?:[A-Z][a-z'’]{2,}|[a-z'’]{3,}|[^a-z]+)$/.test(word) || isShortWord(word));
}

/** The lines of some text in capitals, as large as fits. Gives nothing if it cannot or should not be drawn so. */
export function inCapitals(
	text: string,
	space: Readonly<{columns: number; rows: number}>,
	isAscii: boolean,
): string[] | undefined {
	return text && suitsCapitals(text)
		? setLarge(text.toUpperCase().replaceAll('’', "'").split(' '), space, isAscii)
		: undefined;
}
