/** What GIFT and Moodle XML share: answers that each earn a percentage, of which only 100 is right. */
import {fromChoices} from '../choices.js';
import {type Entry, mediaReason, quoted, severalReason} from '../entry.js';
import type {Plain} from './html.js';

/** One answer. A number's tolerance is how far out a reply may be. */
export type Graded = Plain & Readonly<{percent: number; tolerance?: string}>;

/** A question in Moodle's terms. `needsAll` means that every choice with credit must be picked. */
export type GradedQuestion = Readonly<{
	kind: 'choices' | 'typed' | 'number';
	place: string;
	question: Plain;
	answers: readonly Graded[];
	needsAll?: boolean;
	why: string;
	topic?: string;
}>;

/** Gives the question as one of ours, or why it cannot be asked. */
export function fromGraded({kind, place, question, answers, needsAll, why, topic}: GradedQuestion): Entry {
	const stem = {place, question: question.text, why, topic};
	const isRight = ({percent}: Graded) => percent > 99.9;
	const right = answers.filter(isRight);
	const credited = answers.filter(({percent}) => percent > 0).length;
	if (question.hasMedia || answers.some(({hasMedia}) => hasMedia)) {
		return {place, reason: mediaReason};
	}

	if (kind === 'choices') {
		return credited > 1 && (needsAll || right.length === 0)
			? {place, reason: severalReason}
			: fromChoices(
					stem,
					answers.map(({text}) => text),
					answers.flatMap((answer, index) => (isRight(answer) ? [index] : [])),
				);
	}

	// A star matches anything. At either end it can be dropped, but in the middle it leaves no answer to show.
	const texts = right.map(({text}) => text.trim().replace(/^\*+|(?<![\\*])\*+$/g, ''));
	const usable = texts.filter(text => text !== '' && !/[^\\]\*/.test(text.replace(/(?<=[\d ])\*(?=[\d ])/g, '')));
	const [answer, ...accept] = usable.map(text => text.replaceAll('\\*', '*'));
	if (answer === undefined) {
		return {place, reason: 'no answer without a wildcard earns full credit. Give one 100%.'};
	}

	if (kind === 'typed') {
		return {...stem, answer, accept};
	}

	return Number.isFinite(Number(answer.replace(',', '.')))
		? {...stem, answer, accept, within: right[texts.indexOf(answer)]?.tolerance}
		: {place, reason: `the answer ${quoted(answer)} is not a number. Write it in digits.`};
}

/** The topic that a category's path ends in, such as "$course$/top/Markets". Moodle's own defaults name none. */
export function topicOf(category: string): string | undefined {
	const name =
		category
			.trim()
			.split(/(?<!\/)\/(?!\/)/)
			.at(-1)
			?.replaceAll('//', '/') ?? '';
	return /^(?:\$\w+\$|top|Default for .*)$/.test(name) ? undefined : name;
}

/** Why a kind of question, such as "an essay", is skipped. */
export function kindReason(kind: string): string {
	return `it is ${kind}, which has no one short answer to mark.`;
}
