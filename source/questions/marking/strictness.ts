/** Decides how strictly a question is marked, from what its file says or else from its wording. */
import {languageCalled} from '../languages.js';
import type {Question} from '../question.js';

import {isEnglish, plainWords} from './spelling.js';
import {tidy} from './words.js';

/** Why every letter counts, in words that can follow "because". `language` is set where the answer is not in English. */
export type Strictness = Readonly<{
	cause: string;
	language?: string;
	countsCapitals?: boolean;
	countsPunctuation?: boolean;
}>;

/** The `language` of an answer that is plainly not English, though nothing says what it is. */
export const unnamedLanguage = 'another language';

/** Where the exact letters are the knowledge. The last two are gaps for a verb: `She ___` and `___ (walk)`. */
const aboutLetters =
	/\b(?:plurals?\b|singular\b|tense\b|participle|conjugat|accent(?:s|ed)?\b|symbol for|(?:feminine|masculine|comparative|superlative|possessive|contracted) (?:form|of)|contraction (?:of|for)\b|missing letters?|homophone|anagram|unscramble)|[a-z]_+[a-z]|\b(?:i|you|he|she|it|we|they) _{2}|_ ?\([a-z ]+\)/;

/** What follows a language's name when the language is meant, and not a people as in "the French Revolution". */
const afterLanguage =
	/^(?:$| ?[^\sa-z-]| (?:for|translation|equivalent|verb|noun|adjective|pronoun|article|(?:word|phrase) for|word (?:that |which )?means)\b)/;
const beforeLanguage = /(?:^|[(:.?] ?|\b(?:in|into|en|auf|em|ins) |\btranslate.* to )$/;

/** An article or a pronoun, and a gender or an ending, from the languages most taught. */
const foreignOpening = /^(?:el|l[aeo]s?|une?|il|der|die|das|je|tu|ich) |^[lj]['’]/;
const foreignEnding = /\([mf]\)|(?:[ao]s?|[aei]r|en)$/;

/** Whether a question asks how a word is spelt. A spell of weather or of unemployment is something else. */
export function isAboutSpelling(question: string): boolean {
	return /\b(?:mis)?spel(?:t|led|lings?)\b|(?:^|[.:?] |\b(?:you|we|to|please) )spell\b/i.test(question);
}

/** Whether a question is only the front of a card, such as `la voiture`, and no sentence. */
export function isBarePrompt(asked: string): boolean {
	return (
		asked !== '' && asked.split(' ').length <= 4 && !/\?|^(?:wh(?:at|ich|o|ere|en|y)|how|name|give|list)\b/.test(asked)
	);
}

/** How a question is marked strictly, if it is. */
export function strictnessOf(question: Question): Strictness | undefined {
	const {marking, matchCase, language: heading, answer} = question;
	if (marking === 'fair' && !matchCase) return undefined;

	const asked = tidy(question.question);
	const isRewrite = /(?:^|[.:] )(?:(?:re-?)?write|correct|add|insert|put|fix|type|punctuate|capitali[sz]e)\b/.test(
		asked,
	);
	const countsPunctuation =
		isRewrite && /\b(?:punctuat|apostrophe|commas?\b|(?:speech|quotation|question) marks?)/.test(asked);
	const countsCapitals =
		matchCase || (isRewrite && /\b(?:capital letter|capitali[sz]|(?:upper|lower).?case)/.test(asked));
	const headed = heading === 'English' ? undefined : heading;
	const named = heading === 'English' ? undefined : languageAskedFor(asked, answer);
	const guessed = !heading && looksForeign(answer, asked) ? unnamedLanguage : undefined;
	const cause =
		(countsCapitals && 'capitals count') ||
		(countsPunctuation && 'punctuation counts') ||
		(marking === 'strict' && 'strict marking was asked for') ||
		(headed && `the answers are headed ${headed}`) ||
		(named && `the question asks for ${named}`) ||
		((isAboutSpelling(asked) || aboutLetters.test(asked)) && 'the question is about spelling or grammar') ||
		(guessed && 'the answer is not English');
	return cause ? {cause, language: headed ?? named ?? guessed, countsCapitals, countsPunctuation} : undefined;
}

/** The language other than English that a tidied question names, whichever way it translates. */
export function languageIn(asked: string): string | undefined {
	for (const {0: word, index} of asked.matchAll(/[^\s!-@]{4,}/g)) {
		const language = languageCalled(word);
		if (!language || language === 'English') continue;
		const [before, after] = [asked.slice(0, index), asked.slice(index + word.length)];
		const isTongue = beforeLanguage.test(before)
			? afterLanguage.test(after) || (/\w $/.test(before) && /^ (?:is|do|how|what|the|we|you)\b/.test(after))
			: /^ [a-z]/.test(after) && afterLanguage.test(after);
		if (isTongue) return language;
	}

	return undefined;
}

/** Whether a tidied question asks what foreign words mean, so that "dog" and "dogs" are different answers. */
export function asksForMeaning(asked: string): boolean {
	const term = /["“'](.+)["”']/.exec(asked)?.[1] ?? /\bdoes (.+) mean/.exec(asked)?.[1] ?? '';
	const isForeign = () =>
		languageIn(asked) !== undefined || (term !== '' && !plainWords(term).every(isEnglish)) || foreignOpening.test(term);
	if (/\btranslate\b|\bin english\b/.test(asked)) return true;
	return /\bmean\b/.test(asked) ? isForeign() : isBarePrompt(asked) && foreignOpening.test(asked);
}

/** The language that the answer is to be in. What a foreign word means is asked in English. */
function languageAskedFor(asked: string, answer: string): string | undefined {
	const language = languageIn(asked);
	if (!language || /\b(?:in|into|to) english\b|\benglish (?:for|word)\b/.test(asked)) return undefined;
	return /\bmean(?:ing)?\b/.test(asked) && plainWords(answer).every(isEnglish) ? undefined : language;
}

/**
 * Whether an answer in small letters is not English, and has an accent or else translates a prompt. The dictionary lacks
 * many technical terms, so a word that it does not know must have a foreign shape too.
 */
function looksForeign(answer: string, asked: string): boolean {
	const isTranslation = asked === '' || /^(?:translate|how do you say)\b/.test(asked) || isBarePrompt(asked);
	const isShaped =
		/[ß-öø-ž]/.test(answer) || (isTranslation && (foreignOpening.test(answer) || foreignEnding.test(answer)));
	if (!isShaped || !/^(?=[a-zß-ž¿¡])[\p{Ll}¿¡]\D*$/u.test(answer)) return false;
	const isAllEnglish = (text: string) =>
		plainWords(text).every(word => word.length < 2 || /\d/.test(word) || isEnglish(word));
	// A quiz that is all in one other language is not teaching it.
	return !isAllEnglish(answer) && isAllEnglish(asked.replace(/["“(].*/, ''));
}
