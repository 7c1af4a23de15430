/** Refuses YAML or JSON that is over a limit before it is parsed, since parsing a full file takes a second. */
import {countMatches, limitParts, limitQuestions, mostChoices} from '../../limits.js';

/** A "question" key: first on its line, first in its map, or in quotes after a comma. */
const questionKey = /(?:^[ \t]*(?:- +)?"?q(?:uestion)?"?|[{,] ?"q(?:uestion)?"|^[ \t]*- \{q(?:uestion)?) ?:/gim;

/** An item that starts with a dash, and as many lines under it as a question could have. */
const dashedItem = /^( {0,100})-(?=\s).*(?:\n(?:\1[ \t].*|(?=\n))){0,300}/gm;

/** Each item of an outermost list stands where a question should, as does each of a list too long to be choices. */
export function limitTree(text: string): void {
	limitQuestions(countMatches(text, questionKey));
	limitParts(countMatches(text, /[,:[\]{}]|[-?]\s/g), 'values');
	let items = countMatches(text, dashedItem);
	limitQuestions(items / 10);
	const rest = text.replace(dashedItem, '');

	// A question that is in no list has outermost lists of its own: its choices.
	let unlisted = 0;
	const open: {isOutermost: boolean; commas?: number}[] = [];
	for (const {0: sign, index} of rest.matchAll(
		/\bquestion"? ?:|"(?!question")(?:[^"\\\n]|\\.){0,2000}"?|"question"(?: ?:)?|[[\]{},]/gi,
	)) {
		const inner = open.at(-1);
		const isOutermost = !inner || (inner.isOutermost && inner.commas === undefined);
		if (sign === '[' || sign === '{') {
			// An outermost bracket counts only where a value can start.
			if (inner || /(?:^|\n|: )\s*$/.test(rest.slice(Math.max(0, index - 40), index)))
				open.push({isOutermost, commas: sign === '[' ? 0 : undefined});
		} else if (sign === ',' && inner?.commas !== undefined) inner.commas++;
		else if (sign.endsWith(':') && isOutermost) unlisted++;
		else if (sign === ']' || sign === '}') {
			const commas = open.pop()?.commas ?? -1;
			if (inner?.isOutermost || commas > mostChoices) items += commas + 1;
		}
	}

	limitQuestions(items - 10 * unlisted);
}
