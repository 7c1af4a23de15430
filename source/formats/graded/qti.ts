/** QTI 1.2, as Canvas and other platforms export a quiz: each <item> has its choices, and conditions that give a score. */
import {childOf, type Element, eachElement} from '../containers/xml.js';
import {type Entry, type Found, quoted, severalReason} from '../entry.js';
import {countMatches, limitQuestions} from '../limits.js';
import {fromHtml} from '../markup/html.js';
import {unshown} from '../markup/unshown.js';
import {fromGraded, kindReason, rangeOf} from './graded.js';

/** Reads multiple choice, true or false, short answers and numbers, and skips the rest. */
export function findInQti(xml: string): Found {
	limitQuestions(countMatches(xml, /<item[\s>]/g));
	const entries: Entry[] = [];
	const seen = new Set<string>();
	eachElement(xml, ['item'], item => {
		// A whole course's export holds each quiz twice.
		const identity = `${item.attributes.ident} ${textOf(within(item, 'presentation'))}`;
		if (!seen.has(identity)) entries.push(readItem(item, `question ${entries.length + 1}`));
		seen.add(identity);
	});
	return {format: 'QTI', entries};
}

/** The outermost elements inside one that have a name. What stands under <not> is no part of an answer. */
function within(element: Element | undefined, ...names: string[]): Element[] {
	return (
		element?.children.flatMap(child =>
			names.includes(child.name) ? [child] : child.name === 'not' ? [] : within(child, ...names),
		) ?? []
	);
}

/** The plain text of the material in some elements, less that of any choices. */
function textOf(elements: readonly Element[]): string {
	const pieces = elements.flatMap(element =>
		within(element, 'mattext', 'mat_formattedtext', 'matimage', 'mataudio', 'matvideo', 'response_label'),
	);
	const plain = ({name, attributes, text}: Element) =>
		name === 'response_label'
			? ''
			: !name.endsWith('text')
				? unshown.media
				: attributes.texttype === 'text/plain'
					? text
					: fromHtml(text);
	return pieces.map(plain).join(' ');
}

/** The right answers are those of the conditions with the top score. */
function readItem(item: Element, place: string): Entry {
	const [presentation] = within(item, 'presentation');
	const responses = within(presentation, 'response_lid', 'response_str', 'response_num', 'response_grp');
	const type = within(item, 'fieldentry')
		.find(({text}) => text.endsWith('_question'))
		?.text.replaceAll('_', ' ');
	const scoreOf = (condition: Element) => Number(childOf(condition, 'setvar')?.text.replace('SCORE.max', '100')) || 0;
	const conditions = within(item, 'respcondition');
	const top = conditions.reduce((most, condition) => Math.max(most, scoreOf(condition)), 0);
	const winning = conditions.filter(condition => top > 0 && scoreOf(condition) === top);
	const values = (condition: Element, ...names: string[]) => within(condition, ...names).map(({text}) => text.trim());
	const right = winning.flatMap(condition => values(condition, 'varequal'));
	if (responses.length !== 1 || /essay|calculated|upload/.test(type ?? ''))
		return {
			place,
			reason: kindReason(
				type ? `a question of the type ${quoted(type)}` : 'an instruction, or a question in several parts',
			),
		};

	const why = textOf(within(item, 'itemfeedback').filter(({attributes}) => attributes.ident === 'general_fb'));
	const stem = {
		place,
		question: textOf(presentation ? [presentation] : []).replace(/\[\w+\]/, gap =>
			/blank|dropdown/.test(type ?? '') ? '_____' : gap,
		),
		why,
	};
	const labels = within(childOf(responses[0], 'render_choice'), 'response_label');
	if (labels.length > 0) {
		if (right.length > 1 && responses[0]?.attributes.rcardinality === 'Multiple') return {place, reason: severalReason};
		const answers = labels.map(label => ({
			text: textOf([label]),
			percent: right.includes(label.attributes.ident ?? '') ? 100 : 0,
		}));
		if (!/blanks/.test(type ?? '')) return fromGraded(stem, 'choices', answers);
		// Canvas lists a blank's right answers as if they were choices.
		return fromGraded(
			{
				...stem,
				question: textOf(presentation?.children.filter(({name}) => name === 'material') ?? []).replace(
					/\[\w+\]/,
					'_____',
				),
			},
			'typed',
			answers.map(({text}) => ({text, percent: 100})),
		);
	}

	const ranges = winning.flatMap(condition => {
		const [low, high] = values(condition, 'vargte', 'vargt', 'varlte', 'varlt').map(Number);
		return low === undefined || high === undefined ? [] : [{...rangeOf(low, high), percent: 100}];
	});
	return ranges.length > 0
		? fromGraded(stem, 'number', ranges)
		: fromGraded(
				stem,
				'typed',
				right.map(text => ({text: text.replaceAll('*', '\\*'), percent: 100})),
			);
}
