/** The letters that label choices: "A)", "(b)" or "в.". */

const alphabets = ['abcdefghijklmnopqrstuvwxyz', 'абвгде', 'αβγδεζ'];

/** A label at the start of a text. "e.g." and "A.D." are none. */
export const choiceLabel =
	/^(?:option )?[([]?([a-zа-еα-ζ])(?: ?[)\]]\.?| ?\.(?!\p{L}\.)\)?| ?:(?= )|[、．）]|(?<=[a-h])(?:[–-](?= )| [–-](?= \p{L}{2})))\s*/iu;

/** A label anywhere, with its opening bracket and what closes it. */
const innerLabel = /(?<=^|\s)[*✅✓]?(\(?)([a-h])([.)、．）])(?=\s|(?<!\.)\S)/giu;

/** The label at the start of a text, if any. A capital and a dash is one before anything, but "a - 8" is algebra. */
export function labelAt(text: string): RegExpExecArray | null {
	return choiceLabel.exec(text) ?? /^([A-H]) [–-] (?=\S)/.exec(text);
}

/** A is 0, B is 1, and so on. */
export function placeOfLetter(letter: string): number {
	const small = letter.toLowerCase();
	return alphabets.find(alphabet => alphabet.includes(small))?.indexOf(small) ?? -1;
}

/** Parts "Capital? A) Quito B) Lima" at its labels, unless the next line shows that each choice has a line of its own. */
export function splitAtLabels(text: string, nextLine = ''): string[] {
	const [first, ...rest] =
		text.length > 2000 || !/\s\S{0,2}[b-h][.)、．）]/i.test(text) ? [] : text.matchAll(innerLabel);
	if (!first || rest.length === 0) return [text];
	const before = text.slice(0, first.index).trim();
	const placeOf = (label: RegExpExecArray) => placeOfLetter(label[2] ?? '');
	// In "Solve (a) and (b)" the letters are part of the sentence.
	if (/[\p{L}\d]/u.test(before) && !(placeOf(first) === 0 && /[?？:：.。…=_]$/.test(before))) return [text];

	const labels = [first];
	for (const label of rest) {
		const step = placeOf(label) - placeOf(labels.at(-1) ?? first);
		// Choices in two columns run A, C and then B, D.
		const isNext = step === 1 || (step > 1 && /\t$|\s\s$/.test(text.slice(0, label.index)));
		if (isNext && label[1] === first[1] && label[3] === first[3]) labels.push(label);
	}

	const below = placeOfLetter(choiceLabel.exec(nextLine.replace(/^[\s*-]+/, ''))?.[1] ?? '?');
	if (labels.length === 1 || labels.some(label => placeOf(label) === below && (below > 0 || before !== '')))
		return [text];
	const starts = /[\p{L}\d]/u.test(before)
		? [0, ...labels.map(({index}) => index)]
		: [0, ...labels.slice(1).map(({index}) => index)];
	return starts.map((start, index) =>
		text
			.slice(start, starts[index + 1])
			.trim()
			.replace(/[,;]$| [|/]$/, ''),
	);
}

/** Takes "A) ", "B) " or "1) ", "2) " off choices that all have them in order, since they will be shuffled. */
export function withoutLabels(choices: readonly string[]): readonly string[] {
	if (choices[0] && !choiceLabel.test(choices[0]) && !choices[0].startsWith('1) ')) return choices;
	const bare = choices.map((choice, index) => {
		const label = choiceLabel.exec(choice);
		if (choice.startsWith(`${index + 1}) `)) return choice.slice(choice.indexOf(' ') + 1);
		return label?.[1] && placeOfLetter(label[1]) === index ? choice.slice(label[0].length) : '';
	});
	return bare.every((text, index) => text !== '' || choices[index] === '') ? bare : choices;
}

/** A question that holds its own choices, if its key is a letter or starts with one. */
export function choicesInside(text: string, key: string): {question: string; choices: readonly string[]} | undefined {
	if (!/^\s*\(?[a-h](?:[.)]|\s*$)/i.test(key)) return undefined;
	const pieces = text
		.split('\n', 50)
		.flatMap(line => splitAtLabels(line.trim()))
		.filter(Boolean);
	const start = pieces.findIndex(piece => /^\(?a[.)]/i.test(piece));
	const labelled = pieces.slice(start);
	const choices = withoutLabels(labelled);
	return start > 0 && choices.length > 1 && choices !== labelled
		? {question: pieces.slice(0, start).join(' '), choices}
		: undefined;
}
