/** Reads one question from a map in YAML or JSON: our own keys, or the names that other programs give them. */
import type {Keyed} from '../answer-key.js';
import {fromChoices} from '../choices.js';
import {type Entry, mediaReason, quoted, severalReason} from '../entry.js';
import {type Heading, isMedia, type Role} from '../headings.js';
import {readingsOf, withoutLabels} from '../key-readings.js';
import {mostChoices} from '../limits.js';
import {tidy} from '../tidy.js';
import {type Branch, type Node, pairsOf, textOf} from './nodes.js';
import {fromPlaces, type Options, optionsOf, textIn} from './options.js';

/** Where a question is, and what the file around it says. */
export type Setting = Readonly<{
	source: string;
	place: string;
	pack?: string;
	topic?: string;
	/** What a key holds, if it is known. */
	meaningOf(key: string): Heading | undefined;
	warnings: string[];
}>;

/** Roles that are other words for one of ours. */
const sameAs: Partial<Record<Role, Role>> = {term: 'question', correct: 'answer', definition: 'answer'};

/** What a map's keys gave. */
type Fields = {
	texts: Partial<Record<Role, string>>;
	wrong: string[];
	accept: string[];
	/** Choices that have a key each, such as "option_a", by their places. "option_0" is at -1. */
	placed: Map<number, string>;
	options?: Options;
	/** Whether the wrong choices go by another program's name for them. */
	isForeign: boolean;
};

/** Gives a draft, a question whose key must still be matched to its choices, or the reason for neither. */
export function readFields(map: Branch, setting: Setting): Entry | Keyed {
	const {place} = setting;
	const fields: Fields = {texts: {}, wrong: [], accept: [], placed: new Map(), isForeign: false};
	for (const [key, value] of pairsOf(map)) {
		const heading = setting.meaningOf(key);
		const reason = heading && (mistyped(key, value, setting) ?? addField(fields, key, heading, value));
		if (reason) {
			return {place, reason};
		}
	}

	const {texts, wrong, accept, placed, isForeign} = fields;
	const {answer = '', within, why, level, ask, pack = setting.pack, topic = setting.topic} = texts;
	const question = texts.question ?? textIn(map) ?? '';
	const stem = {place, question, accept, within, why, level, ask, pack, topic};
	if (isMedia(texts.media ?? '')) {
		return {place, reason: mediaReason};
	}

	const options = fields.options ?? (placed.size > 0 ? fromPlaces(placed) : undefined);
	if (!options?.choices.length) {
		return isForeign && wrong.length > 0 ? fromChoices(stem, [answer, ...wrong], [0]) : {...stem, answer, wrong};
	}

	const {choices, marked, firstNumber} = options;
	// With no other choice and no answer, "a" is short for the answer.
	if (choices.length === 1 && answer === '' && marked.length === 0) {
		return {...stem, answer: choices[0] ?? '', wrong};
	}

	if (answer === '' && marked.length > 0) {
		return marked.length > 1 ? {place, reason: severalReason} : fromChoices(stem, withoutLabels(choices), marked);
	}

	const named =
		marked.length > 0 ? Object.values(readingsOf(tidy(answer), withoutLabels(choices), firstNumber)).flat() : [];
	return marked.every(index => named.includes(index))
		? {stem, choices, key: answer, firstNumber}
		: {place, reason: `the answer is ${quoted(answer)}, but another choice is marked as right. Keep one.`};
}

/** Keeps one key's value, or says what is wrong with it. */
function addField(fields: Fields, key: string, {role: named, position}: Heading, value: Node): string | undefined {
	const isChoiceList = named === 'answer' && value.kind !== 'text' && /s$/i.test(key);
	const role = isChoiceList ? 'choice' : (sameAs[named] ?? named);
	if (role === 'choice' || role === 'wrong' || role === 'accept') {
		const options = optionsOf(value);
		if (!options) {
			return `${quoted(key)} must be a list of up to ${mostChoices} texts. Put any that hold ": " in quotes.`;
		}

		fields.isForeign ||= role === 'wrong' && key.trim().toLowerCase() !== 'wrong';
		if (role !== 'choice') {
			fields[role].push(...options.choices);
		} else if (position === undefined) {
			fields.options = options;
		} else {
			fields.placed.set(position, options.choices[0] ?? '');
		}

		return undefined;
	}

	const text = soleText(value);
	if (text === undefined) {
		return role === 'media'
			? mediaReason
			: `${quoted(key)} must be one piece of text. Keep one, or put it in quotes if it starts with [ or {.`;
	}

	const isTwice = fields.texts[role] !== undefined && fields.texts[role] !== text;
	fields.texts[role] = text;
	return isTwice ? `it gives the ${role} twice. Keep one, and start each question with "- ".` : undefined;
}

/** A value's text, even where it is wrapped as `["B"]` or `{"text": "B"}`. */
function soleText(value: Node): string | undefined {
	if (value.kind === 'text') {
		return value.text;
	}

	if (value.kind === 'map') {
		return value.items.length > 0 ? textIn(value) : '';
	}

	return value.items.length < 2 && value.items.every(({kind}) => kind === 'text') ? textOf(value.items[0]) : undefined;
}

/** Catches valid YAML that does not say what its writer meant. */
function mistyped(key: string, value: Node, {source, place, warnings}: Setting): string | undefined {
	const after = (node: Node) => (node.kind === 'text' && node.end ? source.slice(node.end - 1, node.end + 5) : '');
	if (/^\S #\d/.test(after(value))) {
		return `YAML takes the # in ${quoted(key)} to start a comment, and drops the rest. Put the text in quotes.`;
	}

	if (/^\S #\S/.test(after(value))) {
		warnings.push(`${place}: YAML takes the # in ${quoted(key)} to start a comment. If it is text, add quotes.`);
	}

	// In [1,200, 1,500] the spaces show that some commas were meant to be inside the numbers.
	const gaps = value.kind === 'list' ? value.items.map(after) : [];
	const isSplit =
		gaps.some(gap => /^\d,0\d\d/.test(gap)) ||
		(gaps.some(gap => /^\d,\d{3}/.test(gap)) && gaps.some(gap => /^.,\s/.test(gap)));
	return isSplit ? `a comma splits a number in ${quoted(key)}. Put each number in quotes, as in "1,200".` : undefined;
}
