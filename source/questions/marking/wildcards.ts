/** Matches answers as Moodle does, where `*` stands for any run of characters. */

/** Whether what was typed fits a pattern. The pieces are found from left to right, so no pattern can be slow. */
export function fitsPattern(typed: string, pattern: string, matchCase = false): boolean {
	const cased = (text: string) => (matchCase ? text : text.toLowerCase());
	const text = cased(typed);
	const [first = '', ...pieces] = cased(pattern)
		.split(/(?<!\\)\*/)
		.map(piece => piece.replaceAll('\\*', '*'));
	const last = pieces.pop();
	if (last === undefined) return text === first;
	if (!text.startsWith(first)) return false;

	let at = first.length;
	for (const piece of pieces) {
		const found = text.indexOf(piece, at);
		if (found === -1) return false;
		at = found + piece.length;
	}

	return text.slice(at).endsWith(last);
}
