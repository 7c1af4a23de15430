/** Takes off the words that add nothing to an answer: the `Mount` of Mount Everest, or the `in` of "in 1066". */
import {asksForPerson, titles} from './names.js';
import {isSameNoun} from './plurals.js';
import {plainWords} from './spelling.js';
import {asksForMeaning} from './strictness.js';

/** An answer with some words taken off its ends, and which words those were. */
export type Trimmed = Readonly<{text: string; dropped: readonly string[]}>;

/** What a named place is. "City" is not among them, since Mexico City is not Mexico. */
const kindOfPlace =
	/^(?:mount|mountain|river|lake|ocean|sea|desert|island|canal|strait|rainforest|peninsula|planet)s?$/;

/** Where the words end that say what sort of thing is asked for. */
const endOfCategory =
	/ (?:of|in|on|at|to|for|from|by|with|that|which|who|when|is|are|was|were|do|does|did|has|have|had|can|and|or)\b.*/;

/** The words that name what a tidied question asks for: "rock" in "Which type of rock is basalt?". */
function categoryOf(asked: string): string[] {
	const cue =
		/\b(?:(?:type|kind|sort|form|name) of|(?:which|what)(?! (?:\w+ )?(?:type|kind|sort|form|name) of| is the name of)(?:'s| is| was| are| were)?|name|identify)(?: the| this| an?)?((?: [\p{L}-]+){1,3})/gu;
	return [...asked.matchAll(cue)].flatMap(([, words = '']) => plainWords(words.replace(endOfCategory, '')));
}

/** One word as it is compared here. */
function plain(word: string): string {
	return word
		.toLowerCase()
		.replace(/[.,!?]+$/, '')
		.replace(/^mt$/, 'mount');
}

/** Every way to trim a key, or what was typed for one, starting with the text whole. */
export function trimmings(text: string, asked: string, side: 'key' | 'typed', isProper: boolean): Trimmed[] {
	const whole: Trimmed = {text, dropped: []};
	if (!text.includes(' ')) return [whole];

	const category = categoryOf(asked);
	const isCategory = (word: string) =>
		category.some(each => isSameNoun(word, each)) && !(side === 'key' && /^\S+ (?:city|state)$/i.test(text));
	// A kind of place may be added only where the question asks for no other kind.
	const asksOtherKind =
		asksForPerson(asked) ||
		category.some(word => kindOfPlace.test(word) || /^(?:country|city|capital|state)$/.test(word));
	const isPlace = (word: string) =>
		isProper &&
		kindOfPlace.test(word) &&
		(side === 'key' || !asksOtherKind || (word === 'mount' && category.includes('mountain')));
	const mayLeadIn =
		!asked.includes('__') &&
		!asksForMeaning(asked) &&
		(side === 'typed' || /^(?:where|when|how|(?:in|on|at|by) wh)/.test(asked));
	const opens = (word: string) =>
		(word === 'to' && !isProper && !/^to (?:the|an?) /i.test(text) && !/__|infinitive/.test(asked)) ||
		(mayLeadIn && /^(?:in|on|at|by)$/.test(word)) ||
		(isProper && titles.test(word) && (side === 'typed' || asksForPerson(asked)));

	const stated = side === 'typed' && /^(?:it['’]?s|it (?:is|was)) (.+)/i.exec(text)?.[1];
	const found: Trimmed[] = stated ? [whole, {text: stated, dropped: []}] : [whole];
	// Each trimming is trimmed in turn, so the list grows as it is read.
	for (const {text: longer, dropped} of found) {
		const words = longer.replace(/^(?:the|an?) (?=\S+ )/i, '').split(' ');
		if (words.length < 2 || dropped.length === 3) continue;
		const [first, last] = [plain(words[0] ?? ''), plain(words.at(-1) ?? '')];
		const add = (rest: string[], word: string) => {
			const shorter = rest.join(' ');
			if (!/^(?:the|of|and|or|not|)$/i.test(shorter))
				found.push({text: shorter, dropped: [...dropped, word.replace(/(?:ain)?s?$/, '')]});
		};
		if (opens(first) || isPlace(first) || isCategory(first)) add(words.slice(words[1] === 'of' ? 2 : 1), first);
		if (isPlace(last) || isCategory(last)) add(words.slice(0, -1), last);
	}

	return found;
}

/** Whether two trimmings agree on what was taken off. The Pacific Sea is not the Pacific Ocean. */
export function agree(first: Trimmed, second: Trimmed): boolean {
	const holds = (all: Trimmed, some: Trimmed) => some.dropped.every(word => all.dropped.includes(word));
	return holds(first, second) || holds(second, first);
}
