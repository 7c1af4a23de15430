/** Refuses YAML or JSON that is over a limit before it is parsed, since parsing a full file takes a second. */
import {countMatches, limitParts, limitQuestions, mostChoices} from '../limits.js';

/** A "question" key: first on its line, first in its map, or in quotes after a comma. */
const questionKey = /(?:^[ \t]*(?:- +)?"?q(?:uestion)?"?|[{,] ?"q(?:uestion)?"|^[ \t]*- \{q(?:uestion)?) ?:/gim;

/** Counts questions, values and the items of lists that are too long to be one question's choices. */
export function limitTree(text: string): void {
	limitQuestions(countMatches(text, questionKey));
	limitDashedLists(text);
	limitParts(countMatches(text, /[,:[\]{}]|[-?]\s/g), 'values');
	limitBracketedLists(text);
}

/** Counts the items in a row that start with "- " at one indentation. */
function limitDashedLists(text: string): void {
	const counts: number[] = [];
	let total = 0;
	for (const [, {length: indent} = '', dash] of text.matchAll(/^( {0,100})(?:(-(?=\s))|[^\s#])/gm)) {
		const count = dash ? (counts[indent] ?? 0) + 1 : 0;
		counts.length = indent;
		counts.push(count);
		total += count > mostChoices ? 1 : 0;
		limitQuestions(Math.max(count, total));
	}
}

/** Counts the commas in long pairs of square brackets. An outermost bracket counts only where a value can start. */
function limitBracketedLists(text: string): void {
	const scanner = /"(?:[^"\\\n]|\\.){0,2000}"|[[\]{},]/g;
	const open: number[] = [];
	let total = 0;
	while (scanner.test(text)) {
		const at = scanner.lastIndex - 1;
		const sign = text[at];
		if (sign === ',' && open.length > 0) {
			open.push((open.pop() ?? 0) + 1);
		} else if (sign === ']' || sign === '}') {
			const commas = open.pop() ?? 0;
			total += sign === ']' && commas > mostChoices ? commas : 0;
			limitQuestions(total);
		} else if ((sign === '[' || sign === '{') && (open.length > 0 || startsAValue(text, at))) {
			open.push(0);
		}
	}
}

/** Whether a place comes straight after a line's start, a key or a list's dash. */
function startsAValue(text: string, at: number): boolean {
	return /(?:^|\n|[:-] )\s*$/.test(text.slice(Math.max(0, at - 40), at));
}
