/** Moodle XML: a <quiz> of <question> elements. */

import {lineFinder} from '../containers/lines.js';
import {childOf, childrenOf, type Element, eachElement} from '../containers/xml.js';
import {type Entry, FileFault, type Found, quoted} from '../entry.js';
import {countMatches, limitQuestions, mostChoices} from '../limits.js';
import {unshown} from '../markup/unshown.js';
import {fromGraded, fromMoodleText, type Kind, kindReason, topicOf} from './graded.js';

const kinds = new Map<string, Kind>([
	['multichoice', 'choices'],
	['truefalse', 'choices'],
	['shortanswer', 'typed'],
	['numerical', 'number'],
]);

const otherKinds = new Map([
	['essay', 'an essay'],
	['description', 'an instruction'],
	['matching', 'a matching question'],
	['cloze', 'a question with several gaps'],
]);

/** Reads the four kinds of question that can be asked in text, and skips the rest. */
export function findInMoodleXml(xml: string): Found {
	const lineAt = lineFinder(xml);
	if (xml.includes('<!ENTITY')) {
		throw new FileFault(
			'it declares XML entities of its own, which are never expanded. Export it from Moodle again.',
			lineAt(xml.indexOf('<!ENTITY')),
		);
	}

	limitQuestions(countMatches(xml, /<question[\s/>](?!\s*type=["']category)/g));
	const entries: Entry[] = [];
	let topic: string | undefined;
	const take = (element: Element) => {
		if (element.attributes.type === 'category') {
			topic = topicOf(plainOf(xml, childOf(element, 'category'), 'plain'));
		} else {
			entries.push(readQuestion(xml, element, lineAt(element.at), topic));
		}

		// A missing end tag leaves the next questions inside this one.
		childrenOf(element, 'question').forEach(take);
	};

	eachElement(xml, ['question'], take);
	const warnings = /<\/quiz\s*>/i.test(xml) ? [] : ['it ends without </quiz>, so some of it may be missing.'];
	return {format: 'Moodle XML', entries, warnings};
}

/** Reads one <question>. */
function readQuestion(xml: string, element: Element, place: string, topic: string | undefined): Entry {
	const type = element.attributes.type?.trim().toLowerCase() ?? '';
	const kind = kinds.get(type);
	if (!kind) return {place, reason: kindReason(otherKinds.get(type) ?? `a question of the type ${quoted(type)}`)};
	if (!isWhole(element)) return {place, reason: 'one of its tags is never closed. Close it, or export the file again.'};
	const answers = childrenOf(element, 'answer')
		.slice(0, mostChoices + 2)
		.map(answer => {
			const text = plainOf(xml, answer, kind === 'choices' ? undefined : 'plain');
			const verdict = type === 'truefalse' ? /^\s*(?:(true)|false)\s*$/i.exec(text) : undefined;
			return {
				text: verdict ? (verdict[1] ? 'True' : 'False') : text,
				percent: Number.parseFloat(answer.attributes.fraction ?? '0'),
				tolerance: settingOf(answer, 'tolerance'),
			};
		});
	const stem = {
		place,
		topic,
		question: plainOf(xml, childOf(element, 'questiontext')) + (settingOf(element, 'image') ? unshown.media : ''),
		why: plainOf(xml, childOf(element, 'generalfeedback')),
		matchCase: kind === 'typed' ? settingOf(element, 'usecase') : undefined,
		units: childrenOf(childOf(element, 'units'), 'unit')
			.filter(unit => settingOf(unit, 'unit_name'))
			.map(unit => `${settingOf(unit, 'unit_name')}=${settingOf(unit, 'multiplier')}`),
	};
	return fromGraded(
		stem,
		kind === 'choices' && /^(?:false|0)$/i.test(settingOf(element, 'single')) ? 'several' : kind,
		answers,
	);
}

/** The text of a child such as <single>. */
function settingOf(element: Element, name: string): string {
	return childOf(element, name)?.text.trim() ?? '';
}

/** Whether every tag is closed, apart from HTML such as <br> inside a <text>. */
function isWhole({name, isClosed, children}: Element): boolean {
	return isClosed && (name === 'text' || children.every(isWhole));
}

/** The words of an element's <text>. Hand-made files put HTML there unescaped, or leave <text> out. */
function plainOf(xml: string, element: Element | undefined, format = element?.attributes.format ?? 'html'): string {
	const inner = childOf(element, 'text');
	const isRawHtml = inner !== undefined && inner.children.length > 0;
	return isRawHtml
		? fromMoodleText(xml.slice(inner.from, inner.to), 'html')
		: fromMoodleText((inner ?? element)?.text ?? '', format);
}
