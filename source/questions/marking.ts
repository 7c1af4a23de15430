/** Marks a typed answer as a fair teacher would: it forgives the typing, never the knowledge. */
import {cleanLine} from '../text/clean.js';
import {isSameAmount, readsAsAmount} from './marking/amounts.js';
import {readNumeral} from './marking/numbers.js';
import {isSameButForPlurals} from './marking/plurals.js';
import {isOneSlipFrom} from './marking/slips.js';
import {plainWords, standardWords} from './marking/spelling.js';
import {joined, tidy, wordsOf} from './marking/words.js';
import type {Question} from './question.js';

/** Says whether what was typed matches one answer or wrong choice. */
type Match = (choice: string) => boolean;

/** Where the exact letters are the knowledge, no ending, accent or slip is forgiven. */
const aboutLetters = /\b(?:plurals?\b|singular\b|tense\b|participle|conjugat|accent(?:s|ed)?\b|symbol for)/;

/** The words that say yes, and those that say no. */
const verdicts = [
	['true', 'yes', 't', 'y'],
	['false', 'no', 'f', 'n'],
];

/** Everything that each pack has as an answer, worked out when a slip is first weighed. */
const answersByPack = new WeakMap<readonly Question[], ReadonlySet<string>>();

/**
 * Whether a typed answer is right. `pack` is every question of the same pack, and should be the same array each time.
 * Ever looser matches are tried, and the first to find a wrong choice or a right answer decides.
 */
export function isRight(typed: string, question: Question, pack: readonly Question[]): boolean {
	const text = cleanLine(typed);
	if (text === '') return false;
	if (text === question.answer) return true;

	const rightAnswers = [question.answer, ...alternativesFor(text, question)].flatMap(withAndWithoutAside);
	const wrongChoices = question.wrong.flatMap(withAndWithoutAside);
	const matches: Match[] = [
		choice => choice === text,
		choice => unspaced(choice) === unspaced(text),
		choice => isSameAmount(text, choice, question.question),
		...wordMatches(text, tidy(question.question), pack),
	];
	for (const matchesTyped of matches) {
		if (wrongChoices.some(matchesTyped)) return false;
		if (rightAnswers.some(matchesTyped)) return true;
	}

	return rightAnswers.some(answer => isSameAmount(text, answer, question.question, question.within));
}

/** Whether a question asks how a word is spelt. A spell of weather or of unemployment is something else. */
export function isAboutSpelling(question: string): boolean {
	return /\b(?:mis)?spel(?:t|led|lings?)\b|(?:^|[.:?] |\b(?:you|we|to|please) )spell\b/i.test(question);
}

/** The accepted answers that apply. A bare 80 is not the `80%` that is accepted for 0.8: another unit must be typed. */
function alternativesFor(typed: string, {question, answer, accept}: Question): readonly string[] {
	const isBare = (text: string) => readNumeral(tidy(text)) !== undefined;
	return isBare(typed) && readsAsAmount(answer, tidy(question)) ? accept.filter(isBare) : accept;
}

/** The ways in which words can match, strictest first. None of them applies to a choice that is a number. */
function wordMatches(typed: string, asked: string, pack: readonly Question[]): Match[] {
	const inWords =
		(matches: Match): Match =>
		choice =>
			!readsAsAmount(choice, asked) && matches(choice);
	const sameWhenRead = (read: (text: string) => string[]) =>
		inWords(choice => joined(read(choice)) === joined(read(typed)));
	if (isAboutSpelling(asked) || aboutLetters.test(asked)) return [sameWhenRead(wordsOf)];

	const words = standardWords(typed);
	// Words copied from the question earn no benefit of the doubt, unless it lists them to be chosen from.
	const isCopied = ` ${plainWords(asked).join(' ')} `.includes(` ${plainWords(typed).join(' ')} `);
	const mayBePlural = !isCopied || /\bor\b/.test(asked);
	return [
		sameWhenRead(wordsOf),
		sameWhenRead(plainWords),
		sameWhenRead(standardWords),
		choice => isSameVerdict(joined(words), joined(wordsOf(choice))),
		inWords(choice => mayBePlural && isSameButForPlurals(words, standardWords(choice))),
		inWords(choice => !isCopied && isOneSlipFrom(typed, choice) && !isAnswerIn(pack, words)),
	];
}

/** "Mercury (the planet)" may be typed without its aside. The numeral in "Iron (III)" is no aside. */
function withAndWithoutAside(choice: string): string[] {
	const bare = /^(.*\p{L}) \((?![IVX]+\))\p{L}{2}[^()]*\)$/u.exec(choice)?.[1];
	return bare ? [choice, bare] : [choice];
}

/** Drops case and spacing, but keeps the space that tells `5 5/6` from `55/6`, and the one after an article. */
function unspaced(text: string): string {
	return tidy(text).replace(/(?<!\d|^a) | (?![\d\p{L}])/gu, '');
}

/** Whether `y` or `true` was typed for "Yes", and the like. */
function isSameVerdict(typed: string, choice: string): boolean {
	return choice.length > 1 && verdicts.some(words => words.includes(choice) && words.includes(typed));
}

/** Whether these words, or their singular or plural, answer some question in the pack. */
function isAnswerIn(pack: readonly Question[], words: readonly string[]): boolean {
	const spelling = (answer: readonly string[]) => joined(answer).replace(/s$/, '');
	let answers = answersByPack.get(pack);
	if (!answers) {
		const distinct = new Set(pack.flatMap(({answer, accept}) => [answer, ...accept]));
		answers = new Set([...distinct].map(answer => spelling(standardWords(answer))));
		answersByPack.set(pack, answers);
	}

	return answers.has(spelling(words));
}
