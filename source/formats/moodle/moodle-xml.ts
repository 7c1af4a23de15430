/** Moodle XML: a <quiz> of <question> elements. */
import {type Entry, FileFault, type Found, quoted} from '../entry.js';
import {countMatches, limitQuestions, mostChoices} from '../limits.js';
import {lineFinder} from '../lines.js';
import {childOf, childrenOf, type Element, eachElement} from '../xml.js';
import {fromGraded, type GradedQuestion, kindReason, topicOf} from './graded.js';
import {fromMarkup, type Plain} from './html.js';

const kinds = new Map<string, GradedQuestion['kind']>([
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
export function readMoodleXml(xml: string): Found {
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
			topic = topicOf(plainOf(xml, childOf(element, 'category'), 'plain').text);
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
	if (!kind) {
		return {place, reason: kindReason(otherKinds.get(type) ?? `a question of the type ${quoted(type)}`)};
	}

	if (!isWhole(element)) {
		return {place, reason: 'one of its tags is never closed. Close it, or export the file again.'};
	}

	const answers = childrenOf(element, 'answer')
		.slice(0, mostChoices + 2)
		.map(answer => {
			const plain = plainOf(xml, answer, kind === 'choices' ? undefined : 'plain');
			const text =
				type === 'truefalse'
					? plain.text
							.trim()
							.replace(/^true$/i, 'True')
							.replace(/^false$/i, 'False')
					: plain.text;
			const percent = Number.parseFloat(answer.attributes.fraction ?? '0');
			return {text, hasMedia: plain.hasMedia, percent, tolerance: childOf(answer, 'tolerance')?.text};
		});
	const question = plainOf(xml, childOf(element, 'questiontext'));
	const hasImage = Boolean(childOf(element, 'image')?.text.trim());
	return fromGraded({
		kind,
		place,
		topic,
		answers,
		question: {...question, hasMedia: question.hasMedia || hasImage},
		needsAll: /^(?:false|0)$/i.test(childOf(element, 'single')?.text.trim() ?? ''),
		why: plainOf(xml, childOf(element, 'generalfeedback')).text,
	});
}

/** Whether every tag is closed, apart from HTML such as <br> inside a <text>. */
function isWhole({name, isClosed, children}: Element): boolean {
	return isClosed && (name === 'text' || children.every(isWhole));
}

/** The words of an element's <text>. Hand-made files put HTML there unescaped, or leave <text> out. */
function plainOf(xml: string, element: Element | undefined, format = element?.attributes.format ?? 'html'): Plain {
	const inner = childOf(element, 'text');
	const isRawHtml = inner !== undefined && inner.children.length > 0;
	return isRawHtml
		? fromMarkup(xml.slice(inner.from, inner.to), 'html')
		: fromMarkup((inner ?? element)?.text ?? '', format);
}
