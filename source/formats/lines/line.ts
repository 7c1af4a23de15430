/** Says what each line of a written quiz is: a question's start, a choice, an answer, or just text. */
import {headingOf} from '../headings.js';
import {choiceLabel, labelAt, placeOfLetter, splitAtLabels} from '../keys/labels.js';
import {fromMarkdown, markdownCells, type Styled} from '../markup/markdown.js';
import {unshown} from '../markup/unshown.js';

/** A line that is not blank. An `item` is a bullet, or a number in a list inside a question. A `key` is in a list of answers. */
export type Line = {
	place: string;
	kind: 'question' | 'choice' | 'item' | 'answer' | 'why' | 'key' | 'text';
	/** The line as it reads, and what follows its label. */
	text: string;
	body: string;
	/** A question's or an item's number, or a choice's place from 0. */
	position?: number;
	/** What stands before its label, such as a bullet or a star. */
	prefix: string;
	styles: Styled['styles'];
	/** Whether a blank line or a heading comes before it. */
	isParted: boolean;
};

const prefix =
	/^(?:[-*+] +|[•◦▪■○●·‣☐□]\s*)?(?:(?:\[[ x*]?\]|\([ x*]\)|[☐☑☒✅✓✔❌✗]\uFE0F?)\s*|[*=+](?=\(?\p{L}[.)]))?/iu;
const numbered = /^\(?(\d{1,5}) ?(?:[.)、．](?![\d.])[.-]?|[:–-](?=\s*[\p{Lu}¿]))\s*(.*)$/su;
/** "Question 3:", "Q3." or "Q:", in any language that `headingOf` knows. */
const named =
	/^(\p{L}{1,12})\.? ?(?:#|no\.? ?)?(?:(\d{1,5})(?: ?[.):–—-](?!\d)|$|(?= \p{Lu}))|\s?[:：]|(?<=^Q)[.)])\s*(.*)$/su;
const answerLine =
	/^(?:the )?(?:correct |right )?ans(?:wer)?(?: ?\d+)?(?: is\b:?|\s*[:：.=–—-]+(?!\d)|(?= \(?[a-h]\)?\.?$))\s*(.*)$/is;

/** A capital's label, and then plain words: nothing to take off, and nothing to part. Most lines are like this. */
const ordinary = /^(?:[A-H][.)] |ANSWER: |(?=[A-Z]))[A-Za-z\d ,'"?-]*[A-Za-z\d?]$/;

/** "Label: value". */
export const field = /^(\p{L}[\p{L}\p{M} ()]{0,30}?)\s*\d*\s*[:：]\s*(.*)$/su;

/** Whether a line starts a list of choices. */
export function isChoiceA(line: Line | undefined): boolean {
	return line?.kind === 'choice' && line.position === 0;
}

/** A line's letter or number, as it is written. */
export function labelOf({text, body}: Line): string {
	return text.slice(0, text.length - body.length).trim();
}

/** Whether a text asks something. */
export function asks(text: string): boolean {
	return /[?？؟]|___|=\s*$/.test(text);
}

/** Reads Markdown or plain text. A line that holds several choices, or a question and its answer, becomes several. */
export function linesOf(source: string): Line[] {
	const lines: Line[] = [];
	const written = source.replace(keyTable, asKeyList).split('\n');
	let [isParted, isCode] = [false, false];
	for (const [index, raw] of written.entries()) {
		const place = `line ${index + 1}`;
		if (!isCode && ordinary.test(raw)) {
			lines.push(lineOf(kindOf(raw), place, {}, isParted));
			isParted = false;
			continue;
		}

		const isFence = /^\s*```[^`]*$/.test(raw);
		isCode = isCode !== isFence && !/^\W*answer:/i.test(raw);
		const {text, styles} = isCode ? {text: raw.trim(), styles: {}} : fromMarkdown(unquoted(raw));
		const isHeading = !isCode && /^(?:#{1,6} |##+[\p{L}\d(])/u.test(text);
		const bare = isCode ? text : plainLabel(flattened(isHeading ? text.replace(/^#+/, '') : text).trim());
		// Some people point at the answer with ">" or "##". After a gap, "##" is only a heading.
		if (!isCode && (/^\s*>/.test(raw) || (isHeading && !isParted))) Object.assign(styles, {pointed: bare});
		if (isFence) isParted = false;
		else if (bare === '' || /^(?:[-=*_] ?){3,}$|^(?:multichoice|truefalse)$/.test(bare)) isParted = !isCode;
		else {
			for (const piece of isCode ? [bare] : piecesOf(bare, written[index + 1])) {
				const label = isCode ? {kind: 'text' as const, text: piece, body: piece, prefix: ''} : kindOf(piece);
				lines.push(lineOf(label, place, styles, isParted || isHeading));
				isParted = false;
			}

			isParted = isHeading;
		}
	}

	return lines;
}

/** Built in one piece, since a large file has 300,000 lines. */
function lineOf(
	{kind, text, body, position, prefix}: ReturnType<typeof kindOf>,
	place: string,
	styles: Line['styles'],
	isParted: boolean,
): Line {
	return {place, kind, text, body, position, prefix, styles, isParted};
}

/** A table with the questions' numbers in one row, and their letters in the next. */
const keyTable = /^\|(?:[^|\d\n]*\|)?((?: *\d+ *\|){3,})\n(?:[-|: ]+\n)?\|(?:[^|\n]{4,}\|)??((?: *[a-h] *\|){3,})$/gim;

/** Writes one as "1-B 2-C", on as many lines as it had. */
function asKeyList(table: string, numbers: string, letters: string): string {
	const keys = letters.match(/\w/g) ?? [];
	const pairs = numbers.match(/\d+/g)?.map((number, index) => `${number}-${keys[index]}`) ?? [];
	return pairs.length === keys.length ? pairs.join(' ').toLowerCase() + table.replace(/.+/g, '') : table;
}

/** Rewrites a number on a key cap as "1.", and a label in Chinese brackets as "Label:". */
function plainLabel(line: string): string {
	return line.replace(/^(\d)\uFE0F?\u20E3\.?/, '$1.').replace(/^【(\p{L}+)】/u, '$1: ');
}

/** Parts a line before each of its choices, and before an answer at its end. */
function piecesOf(line: string, nextLine?: string): string[] {
	// Quizlet puts a card's back after a tab, and a question's last choice is then followed by its key.
	const [, front = '', own = '', back = '', key = ''] =
		/^(([b-h])[.)] [^\t]+)\t(([a-h])(?:[.)] [^\t]+|\.?))$/i.exec(line) ?? [];
	if (key && placeOfLetter(key) <= placeOfLetter(own)) return [front, `Answer: ${back}`];

	// A worksheet has a blank before each number, and the teacher's copy has the letter in it.
	const [, filled, asked] = /^_{1,20} ?(?:([a-h]|t|true|false) ?_{0,20})?\s{0,9}(\d+[.)].*)/i.exec(line) ?? [];
	if (asked) return filled ? [asked, `Answer: ${filled}`] : splitAtLabels(asked, nextLine);

	const at = line.search(/ [([]?(?:Correct )?(?:Answer|ANSWER|Ans):| A: (?<=^Q\d*: .{1,400})(?!.* B: )/);
	const isAnswered = at > 0 && !/^\P{L}*(?:the|correct|right)?$/iu.test(line.slice(0, at));
	return isAnswered ? [...splitAtLabels(line.slice(0, at).trim()), line.slice(at + 1)] : splitAtLabels(line, nextLine);
}

/** Takes off a block quote's marks, and the fold that hides an answer or an explanation. */
function unquoted(line: string): string {
	const bare = line.trim().replace(/^(?:>(?: |$|(?=[*>(\p{L}])))+/u, '');
	if (!/<\/?(?:details|summary)|^<\/?p>$/.test(bare)) return bare;
	const label = (summary: string) => (/answer|solution/i.test(summary) ? 'Answer: ' : 'Why: ');
	return bare
		.replace(/<summary>.{0,200}?<\/summary>/, label)
		.replace(/<\/?(?:details|p|b|strong)>/g, '')
		.trim();
}

/** A table that only lays out labelled text, or lists answers, is read as its text. Any other cannot be shown. */
function flattened(line: string): string {
	const cells = markdownCells(line)?.filter(Boolean);
	if (!cells) return line;
	const text = cells.join('\t');
	if (/^\d+\t[a-h](?:\t|$|[.)])/i.test(text)) return text.replace('\t', '. ');
	return text === '' || numbered.test(text) || choiceLabel.test(text) ? text : unshown.table;
}

/** What a line is, going by its label alone. */
function kindOf(written: string): Pick<Line, 'kind' | 'text' | 'body' | 'position' | 'prefix'> {
	const before = prefix.exec(written)?.[0] ?? '';
	const text = written.slice(before.length).trim();
	const line = (kind: Line['kind'], body = text, position?: number) => ({
		kind,
		text,
		body,
		position,
		prefix: before.trim(),
	});
	const label = labelAt(text);
	if (label?.[1] && !/^Q[.):]/.test(text)) return line('choice', text.slice(label[0].length), placeOfLetter(label[1]));
	const [, number, rest] = numbered.exec(text) ?? [];
	if (number) return line('question', rest?.replace(/^Q(?:uestion)?: +/, ''), Number(number));

	// A tick or a pointing finger may come before an answer.
	const words = text.replace(/^(?:[\p{Extended_Pictographic}→\s([]|\uFE0F)+/u, '');
	const value = (found = '') => (/^[([]/.test(text) ? found.replace(/[)\]]$/, '') : found).replace(/^[_. ]+$/, '');
	const answer = answerLine.exec(words)?.[1];
	if (answer !== undefined) return line('answer', value(answer));
	const [, word = '', count, asked] = named.exec(words) ?? [];
	if (word === 'Q' || word === 'Front' || (word && headingOf(word)?.role === 'question'))
		return line('question', asked, count ? Number(count) : undefined);
	const [, name, said] = field.exec(words) ?? [];
	// "Answers:" heads a list, unless one answer follows it.
	const isList = /(?:s|en|key)$/i.test(name ?? '') && /^(?:$|\d+\W*[a-h]\b)/i.test(said ?? '');
	const role = name && !isList ? headingOf(name)?.role : undefined;
	if (role === 'answer' || role === 'correct' || /^A\d+:/.test(words)) return line('answer', value(said));
	if (role === 'why') return line('why', said);
	return line(before === '' ? 'text' : asks(text.slice(-1)) ? 'question' : 'item');
}
