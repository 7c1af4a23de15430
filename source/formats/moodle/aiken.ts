/** Aiken: a question, lettered choices, then "ANSWER: B". It is plain text, so < and & stay as they are. */
import {type Keyed, resolveKeys} from '../answer-key.js';
import {trueOrFalse} from '../choices.js';
import type {Entry, Found} from '../entry.js';
import {positionOf} from '../headings.js';
import {countMatches, limitParts, limitQuestions} from '../limits.js';

/** A question as far as it has been read. `isParted` is true just after a blank line. */
type Open = {place: string; lines: string[]; choices: string[]; isParted: boolean; isOutOfOrder: boolean};

const choiceLine = /^\(?([a-z]) ?(?:[.)]|(?<=[a-h]):(?= ))\s*(.*)$/is;
const answerLine = /^(?:correct |right )?ans(?:wer)? ?:\s*(.*)$/is;
/** Some converters want each question's type on a line above it. */
const typeLine = /^(?:multichoice|truefalse)$/;
const feedbackLine = /^(?:feedback|explanation) ?:\s*(.*)$/is;

/** Markdown's bold, which a chat puts round questions and answers. */
const bold = /(?<![\w*])\*\*(?=\S)([^*]+)(?<=\S)\*\*(?![\w*])/g;
/** "Q:" or "Question 3:", which is no part of what is asked. */
const questionLabel = /^q(?:uestion)? ?\d* ?:\s*/i;
/** "Q: …" and then "A: …" with no choice B after it, where the A is short for "Answer". */
const shortAnswer = /^(q\d*:.*\n+a)(?=:.*$(?!\s*b ?[:.)]))/gim;

/** Reads line by line. A question that is left unfinished is skipped, and the next starts afresh. */
export function readAiken(text: string): Found {
	limitParts(countMatches(text, /\n/g), 'lines');
	limitQuestions(countMatches(text, /^[ \t]*answer ?:/gim));
	const items: (Entry | Keyed)[] = [];
	let open: Open | undefined;
	const close = (key?: string) => {
		// A first paragraph that asks nothing is the file's title.
		const isTitle =
			items.length === 0 && key === undefined && open?.choices.length === 0 && !open.lines.join('').includes('?');
		if (open && !isTitle) {
			limitQuestions(items.push(finish(open, key)));
		}

		open = undefined;
	};

	for (const [index, untrimmed] of text.replace(shortAnswer, '$1nswer').split('\n').entries()) {
		const line = untrimmed.trim().replace(bold, '$1');
		const fresh = () => ({place: `line ${index + 1}`, lines: [], choices: [], isParted: false, isOutOfOrder: false});
		const key = answerLine.exec(line)?.[1];
		const why = open ? undefined : feedbackLine.exec(line)?.[1];
		const [, letter, choice = ''] = choiceLine.exec(line) ?? [];
		const last = items.at(-1);
		if (line === '' || typeLine.test(line)) {
			open &&= {...open, isParted: true};
		} else if (key !== undefined) {
			open ??= fresh();
			close(key);
		} else if (why !== undefined && last) {
			items[items.length - 1] =
				'key' in last ? {...last, stem: {...last.stem, why}} : {...last, ...('answer' in last && {why})};
		} else if (
			open &&
			letter &&
			(open.choices.length > 0 ? !open.isParted || positionOf(letter) === open.choices.length : /a/i.test(letter))
		) {
			// Someone's initial can look like choice A: "A. Smith wrote…". A second A shows that it was not.
			if (/a/i.test(letter) && open.choices.length === 1) {
				open.lines.push(`A. ${open.choices.pop()}`);
			}

			open.isOutOfOrder ||= positionOf(letter) !== open.choices.length;
			open.choices.push(choice);
			open.isParted = false;
		} else {
			// Text after choices is the next question, and text before a blank line was a title or an instruction.
			if (open && (open.choices.length > 0 || open.isParted)) {
				close();
			}

			open ??= fresh();
			open.lines.push(line);
		}
	}

	close();
	const warnings: string[] = [];
	return {format: 'Aiken', entries: resolveKeys(items, {kind: 'letter'}, warnings), warnings};
}

/** The question with its key, or what it lacks. */
function finish({place, lines, choices, isOutOfOrder}: Open, key: string | undefined): Entry | Keyed {
	const stem = {place, question: lines.join(' ').replace(questionLabel, '')};
	if (choices.length === 0 && /^(?:true|false)$/i.test(key ?? '')) {
		return trueOrFalse(stem, key?.toLowerCase() === 'true');
	}

	// One line that asks something is a question to be typed, unless its answer is the letter of a missing choice.
	const asks = lines.length === 1 && lines.some(line => /[?=]|___/.test(line) || questionLabel.test(line));
	if (choices.length === 0 && asks && key && !/^\(?[a-h](?:[.),]|$)/i.test(key)) {
		return {...stem, answer: key};
	}

	if (choices.length < 2) {
		return {place, reason: 'it has fewer than two choices. Put each on its own line, starting "A) ", "B) " and so on.'};
	}

	if (isOutOfOrder) {
		return {place, reason: 'its choices are not lettered A, B, C in order. Letter them again.'};
	}

	return key === undefined
		? {
				place,
				reason: 'it has no answer. Keep each choice to one line, and follow them with a line such as "ANSWER: B".',
			}
		: {stem, choices, key};
}
