/** Tells a slip of the fingers from a different word. */
import {isName} from './dictionary.js';
import {isSameNoun, pluralsOf} from './plurals.js';
import {isEnglish, plainWords, standardWords} from './spelling.js';

/** One letter added, dropped or changed, or two swapped, and how many letters come before it. */
type Slip = Readonly<{kind: 'added' | 'dropped' | 'changed' | 'swapped'; at: number}>;

/** An answer with fewer letters than this must be typed without a slip. */
const fewestLetters = 5;

/** More characters than articles, punctuation and endings could add to an answer. */
const mostExtra = 16;

/** How long the slip's own word must be: "real GNP" is not a slip for "real GDP", but "Red Sae" is for "Red Sea". */
const shortestWord = {swapped: 3, added: 4, dropped: 4, changed: 5} as const;

const romanNumeral = /^m{0,3}(?:c[md]|d?c{0,3})(?:x[cl]|l?x{0,3})(?:i[xv]|v?i{0,3})$/;

/** Parts of words that are one slip apart and mean different things, even in a phrase or where no dictionary has them. */
const lookAlikes = [
	/m[ia]cro/,
	/a[bd](?:sor|duc)/,
	/(?:alk|eth|prop|but|pent|hex|hept|oct|non|dec)[aey]ne/,
	/(?:sulf|sulph|nitr|chlor|phosph|brom|iod|fluor|carbon)(?:[ai]te|ide|ine)/,
	/(?<=...)[ao]se(?=s?$)/,
	/(?<=.[ae]n)[ao]l(?=s?$)/,
	/[bcp]last/,
	/am[iy][dn]e/,
	/angel|angle/,
	/causal|casual/,
	/dess?ert/,
	/unite|untie/,
	/plane?t/,
];

/** Whether what was typed is one forgivable slip from an answer, in either spelling, singular or plural. */
export function isOneSlipFrom(typed: string, answer: string): boolean {
	if (Math.abs(typed.length - answer.length) > mostExtra) return false;
	// An abbreviation is known letter by letter, even inside a longer answer.
	const abbreviations: string[] = answer === answer.toUpperCase() ? [] : (answer.match(/\b[A-Z]{2,4}\b/g) ?? []);
	if (abbreviations.some(short => !plainWords(typed).join('').includes(short.toLowerCase()))) return false;

	const isNear = [plainWords, standardWords].some(read => {
		const words = read(answer);
		const last = words.at(-1) ?? '';
		// A word that differs only by its plural is no part of the slip.
		const letters = read(typed)
			.map((word, at) => (isSameNoun(word, words[at] ?? '') ? words[at] : word))
			.join('');
		if (words.join('').length < fewestLetters) return false;
		const otherEndings = last.length < fewestLetters ? [] : [...pluralsOf(last), last.replace(/(?<=.{5})s$/, '')];
		return [last, ...otherEndings].some(ending => isForgivable(letters, words.with(-1, ending)));
	});
	return isNear && !isAnotherWord(plainWords(typed), plainWords(answer));
}

/** Whether one letter added, dropped or changed, or two swapped, is all that tells two texts apart. */
export function isOneEditFrom(typed: string, answer: string): boolean {
	return slipBetween(typed, answer) !== undefined;
}

/** Whether the slip spells an English word, turns one name into another, or changes the ending of a foreign word. */
function isAnotherWord(typed: readonly string[], answer: readonly string[]): boolean {
	const [given, wanted] = typed.length === answer.length ? [typed, answer] : [[typed.join('')], [answer.join('')]];
	const undoubled = (word: string) => word.replace(/(.)\1/g, '$1');
	return given.some((word, at) => {
		const meant = wanted[at] ?? '';
		if (isSameNoun(word, meant) || standardWords(word).join() === standardWords(meant).join()) return false;
		// The rest of a phrase shows that "prefect competition" and "minimum wag" are only clumsy.
		const kind = slipBetween(word, meant)?.kind;
		if (wanted.length > 1 && (kind === 'dropped' || kind === 'swapped')) return false;
		if (isEnglish(word)) return true;
		if (isEnglish(meant)) return false;
		if (isName(meant)) return isName(word) && undoubled(word) !== undoubled(meant);
		return /[aeo]$/.test(word) && /[aeo]$/.test(meant) && word.slice(0, -1) === meant.slice(0, -1);
	});
}

/** Whether there is just one slip, in a place where it cannot be a matter of knowledge. */
function isForgivable(typed: string, words: readonly string[]): boolean {
	const answer = words.join('');
	const slip = slipBetween(typed, answer);
	if (!slip || isLookAlike(typed, answer)) return false;
	// Digits, symbols and the characters of scripts such as Chinese each mean too much to be a slip.
	const touched = {
		added: typed.charAt(slip.at),
		dropped: answer.charAt(slip.at),
		changed: typed.charAt(slip.at) + answer.charAt(slip.at),
		swapped: answer.slice(slip.at, slip.at + 2),
	}[slip.kind];
	if (!/^[\p{Ll}\p{sc=Arabic}\p{sc=Hebrew}]+$/u.test(touched)) return false;

	// An added letter belongs to the word that it follows.
	let at = slip.kind === 'added' && slip.at > 0 ? slip.at - 1 : slip.at;
	for (const word of words) {
		if (at < word.length) {
			// Another first letter makes another word: Gambia and Zambia, typical and atypical.
			const isNewStart = at === 0 && (slip.kind === 'added' ? slip.at === 0 : slip.kind !== 'swapped');
			return !isNewStart && word.length >= shortestWord[slip.kind] && !romanNumeral.test(word);
		}

		at -= word.length;
	}

	return false;
}

/** The one slip that turns the answer into what was typed, if one is enough. */
function slipBetween(typed: string, answer: string): Slip | undefined {
	if (typed === answer) return undefined;
	let at = 0;
	while (typed[at] === answer[at]) at++;
	const restIsSame = (inTyped: number, inAnswer: number) => typed.slice(at + inTyped) === answer.slice(at + inAnswer);
	if (restIsSame(1, 0)) return {kind: 'added', at};
	if (restIsSame(0, 1)) return {kind: 'dropped', at};
	if (restIsSame(1, 1)) return {kind: 'changed', at};
	const isSwap = typed[at] === answer[at + 1] && typed[at + 1] === answer[at] && restIsSame(2, 2);
	return isSwap ? {kind: 'swapped', at} : undefined;
}

/** Whether the two hold different members of one family of look-alikes. */
function isLookAlike(typed: string, answer: string): boolean {
	return lookAlikes.some(family => {
		const [first, second] = [typed, answer].map(text => family.exec(text)?.[0]);
		return first !== undefined && second !== undefined && first !== second;
	});
}
