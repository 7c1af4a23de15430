/** Reads one question from a map in YAML or JSON: our own keys, or the names that other programs give them. */
import type {Keyed} from '../answer-key.js';
import {fromChoices} from '../choices.js';
import {type Entry, quoted} from '../entry.js';
import {type Heading, positionOf, type Role} from '../headings.js';
import {mostChoices} from '../limits.js';
import {type Branch, type Node, pairsOf, textOf} from './nodes.js';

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

/** Gives a draft, a question whose key must still be matched to its choices, or the reason for neither. */
export function readFields(map: Branch, setting: Setting): Entry | Keyed {
	const {place} = setting;
	const texts: Partial<Record<Role, string>> = {};
	const lists = {choice: [] as string[], wrong: [] as string[], accept: [] as string[]};
	let isForeign = false;
	for (const [key, value] of pairsOf(map)) {
		const heading = setting.meaningOf(key);
		if (!heading) {
			continue;
		}

		const isChoiceList = heading.role === 'answer' && value.kind !== 'text' && /s$/i.test(key);
		const role = isChoiceList ? 'choice' : (sameAs[heading.role] ?? heading.role);
		const reason = mistyped(key, value, setting);
		if (reason) {
			return {place, reason};
		}

		if (role === 'choice' || role === 'wrong' || role === 'accept') {
			const items = listOf(value);
			if (!items) {
				return {
					place,
					reason: `${quoted(key)} must be a list of up to ${mostChoices} texts. Put any that hold ": " in quotes.`,
				};
			}

			isForeign ||= role === 'wrong' && key.trim().toLowerCase() !== 'wrong';
			if (role === 'choice' && heading.position !== undefined) {
				lists.choice[heading.position] = items[0] ?? '';
			} else {
				lists[role].push(...items);
			}
		} else if (value.kind !== 'text') {
			return {place, reason: `${quoted(key)} must be one piece of text. Put it in quotes if it starts with [ or {.`};
		} else if (texts[role] !== undefined && texts[role] !== value.text) {
			return {place, reason: `it gives the ${role} twice. Keep one, and start each question with "- ".`};
		} else {
			texts[role] = value.text;
		}
	}

	const {question = '', answer = '', within, why, level, ask, pack = setting.pack, topic = setting.topic} = texts;
	const stem = {place, question, accept: lists.accept, within, why, level, ask, pack, topic};
	// With no other choice and no answer, "a" is short for the answer.
	if (lists.choice.length === 1 && answer === '') {
		return {...stem, answer: lists.choice[0] ?? '', wrong: lists.wrong};
	}

	if (lists.choice.length > 0) {
		return {stem, choices: Array.from(lists.choice, choice => choice ?? ''), key: answer};
	}

	return isForeign && lists.wrong.length > 0
		? fromChoices(stem, [answer, ...lists.wrong], [0])
		: {...stem, answer, wrong: lists.wrong};
}

/** The texts of a list, of one text alone, or of a map from the letters A, B, C. */
function listOf(value: Node): string[] | undefined {
	if (value.kind === 'text') {
		return value.text === '' ? [] : [value.text];
	}

	if (value.items.length > mostChoices || value.items.some(item => item.kind !== 'text')) {
		return undefined;
	}

	if (value.kind === 'list') {
		return value.items.map(textOf);
	}

	const pairs = pairsOf(value).sort(([one], [other]) => positionOf(one) - positionOf(other));
	const isLettered = pairs.every(([label], index) => label.length === 1 && positionOf(label) === index);
	return isLettered ? pairs.map(([, item]) => textOf(item)) : undefined;
}

/** Catches valid YAML that does not say what its writer meant. */
function mistyped(key: string, value: Node, {source, place, warnings}: Setting): string | undefined {
	const after = (node: Node) => (node.kind === 'text' && node.end ? source.slice(node.end - 1, node.end + 5) : '');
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
