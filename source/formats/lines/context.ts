/** Settles the lines whose label alone does not say what they are, by the lines around them. */
import {headingOf} from '../headings.js';
import {mostly} from '../shares.js';
import {keyHeading, withKeyLists} from './key-list.js';
import {asks, field, isChoiceA, type Line, linesOf} from './line.js';
import {readMarks} from './marks.js';

/** A written quiz's lines, with each one's kind settled. */
export function linesInContext(text: string): Line[] {
	const lines = withValuesJoined(linesOf(text));
	for (const [index, line] of lines.entries()) {
		// "A:" with no "B:" after it is short for "Answer".
		if (line.kind === 'choice' && /^[AR] ?:/i.test(line.text) && lines[index + 1]?.kind !== 'choice')
			line.kind = 'answer';
		// A later letter with no list above it is someone's initial.
		if (
			line.kind === 'choice' &&
			!isChoiceA(line) &&
			!lines.slice(Math.max(0, index - 6), index).some(({kind}) => kind === 'choice')
		) {
			Object.assign(line, {kind: line.prefix ? 'item' : 'text', body: line.text, position: undefined});
		}

		for (const item of listUnder(lines, index)) item.kind = 'item';
	}

	if (!lines.some(({kind}) => kind === 'answer')) findAnswerLabels(lines);
	return withKeyLists(lines);
}

/** "Answer:" or "Why:" may have its value on the next line. With none, it is only a space for a pupil. */
function withValuesJoined(lines: readonly Line[]): Line[] {
	const isField = (line?: Line) => line?.kind === 'answer' || line?.kind === 'why';
	const joined: Line[] = [];
	for (const [index, line] of lines.entries()) {
		const [last, next] = [joined.at(-1), lines[index + 1]];
		const startsMore = line.kind === 'question' || asks(line.text) || next?.kind === 'choice';
		const isCaption = /^(?:options|choices|answers):$/i.test(line.text) && next?.kind !== 'question';
		if (last?.body === '' && isField(last) && !isField(line) && !startsMore) last.body = line.text;
		else if (!isCaption) joined.push(line);
	}

	return joined.filter(line => line.body !== '' || !isField(line));
}

/** Numbers from 1 under a question are its own list, if choices or an answer follow them, or one of them is marked. */
function listUnder(lines: readonly Line[], index: number): Line[] {
	const [above, first] = [lines[index], lines[index + 1]];
	const start = first?.kind === 'question' ? Number(first.position) : Number.NaN;
	if (!above || !(start <= 1) || keyHeading.test(above.text)) return [];
	const introduces = above.kind === 'text' && (asks(above.text) || above.text.endsWith(':') || !first?.isParted);
	if (above.kind !== 'question' && !introduces) return [];

	const below = lines.slice(index + 1, index + 13);
	const isItem = ({kind, position, text}: Line, offset: number) =>
		kind === 'question' &&
		position === start + offset &&
		!asks(text) &&
		(offset === 0 || below[offset + 1]?.position !== 1);
	const end = below.findIndex((line, offset) => !isItem(line, offset));
	const items = end < 0 ? below : below.slice(0, end);
	const [next, after] = below.slice(items.length);
	const isOwned = next?.kind === 'answer' || isChoiceA(next) || (next?.kind === 'text' && isChoiceA(after));
	return items.length > 1 && (isOwned || readMarks(items, false).marked.length === 1) ? items : [];
}

/** Finds answer lines in any language: their label is the one whose values name one of the choices above. */
function findAnswerLabels(lines: readonly Line[]): void {
	const uses = new Map<string, {line: Line; value: string; fits: boolean}[]>();
	for (const [index, line] of lines.entries()) {
		const [, label, value = ''] = field.exec(line.text) ?? [];
		const role = label && headingOf(label)?.role;
		if (!label || (role && role !== 'definition') || (line.kind !== 'text' && line.kind !== 'item')) continue;
		const choices = lines.slice(Math.max(0, index - 8), index).filter(({kind}) => kind === 'choice' || kind === 'item');
		// A digit may as well be the points that a question earns.
		const namesOne =
			/^\(?\p{L}(?:[.)]|$)/u.test(value) || (!/^\d$/.test(value) && choices.some(({body}) => body === value));
		if (!uses.has(label)) uses.set(label, []);
		uses.get(label)?.push({line, value, fits: role === 'definition' || (choices.length > 1 && namesOne)});
	}

	const answers = [...uses.values()].filter(group => mostly(group, ({fits}) => fits)).flat();
	for (const {line, value} of answers) Object.assign(line, {kind: 'answer', body: value});
}
