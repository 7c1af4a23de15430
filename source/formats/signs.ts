/** The signs of each text format, looked for in a file's first lines, trimmed. */
import {headingOf} from './headings.js';

/** A line with cells headed as a question and an answer makes a table, whatever the rows under it look like. */
export function isRowOfHeadings(line: string): boolean {
	const roles = line.split(/[\t,;|]/).map(cell => headingOf(cell)?.role);
	return roles.includes('question') && (roles.includes('answer') || roles.includes('correct'));
}

/** A bracket alone is no sign: GIFT may start with "[html]" or "{=", and a card with anything. */
export function isJson(lines: readonly string[]): boolean {
	const start = lines
		.filter(line => !line.startsWith('//'))
		.slice(0, 4)
		.join('');
	return /^(?:\[\s*)*\{\s*(?:"[^"]*"\s*:|'[^']*'\s*:|\w+:\s|\}\s*\]?$)|^\[\s*\]$|^\[\s*\[\s*["[]|^\[\s*"[^"]*"\s*[,\]]/.test(
		start,
	);
}

/** YAML starts with a key or a list item, and has a list of maps, an anchor, or a lone question's keys. */
export function isYaml(lines: readonly string[]): boolean {
	const content = lines.filter(line => !/^(?:#|%YAML|---\s*(?:#|$))/.test(line));
	const startsLikeYaml = /^(?:-(?:\s|$)|[^\t:]+:(?:\s|$))/.test(content[0] ?? '-');
	const has = (pattern: RegExp) => content.some(line => pattern.test(line));
	const count = (pattern: RegExp) => content.filter(line => pattern.test(line)).length;
	const documents = 1 + lines.slice(1).filter(line => line === '---').length;
	return (
		has(/^- +question:/i) ||
		(startsLikeYaml &&
			(content.length === 0 ||
				has(/^-\s+(?:&\S+ )?\{?\s*["']?[\w ]+["']?\s*:(?:\s|$)|^[\w-]+: +(?:&\w+(?: +[["{]|$)|\[\s*(?:\{|\]|$))/) ||
				(has(/^-(?: +&\w+)?$/) && has(/^["']?question["']?:/i)) ||
				(has(/^question:/) && has(/^answer:/) && count(/^question:/) <= documents && !has(/^[AB][.)]/))))
	);
}

/** Aiken has "ANSWER:" lines, or at least lettered choices. */
export function isAiken(lines: readonly string[]): boolean {
	const hasChoices = lines.some(
		(line, index) => /^\(?a ?[.)]/i.test(line) && /^\(?b ?[.)]/i.test(lines[index + 1] ?? ''),
	);
	const answers = lines.filter(
		(line, index) =>
			/^\**(?:correct |right )?ans(?:wer)?\** ?:[^\t]*$/i.test(line) ||
			(/^a:[^\t]*$/i.test(line) && /^q\d*:/i.test(lines[index - 1] ?? '')),
	).length;
	const choiceStarts = lines.filter(line => /^\(?a ?[.)][^\t]*$/i.test(line)).length;
	// A table's cell may hold such lines too, and then a quote is open before them.
	const before = lines
		.slice(
			0,
			lines.findIndex(line => /^\(?a ?[.)]|^answer/i.test(line)),
		)
		.join('\n');
	const isInACell = /(?:^|[,;\t])"[^"]*$/m.test(before) && before.split('"').length % 2 === 0;
	return (
		!isInACell &&
		(hasChoices
			? answers > 0 || (choiceStarts > 1 && !lines.some(line => /\{\s*[~=]/.test(line)))
			: answers > lines.length / 8)
	);
}

/** GIFT has answers in braces or its own marks, where a table has separators outside any braces. */
export function isGift(lines: readonly string[]): boolean {
	const content = lines.filter(line => !line.startsWith('//')).join('\n');
	if (/^(?:::.*::|\$CATEGORY:)/.test(content)) {
		return true;
	}

	const answers =
		content.match(/(?<!\\)\{\s*(?:[~=#]|(?:T|F|TRUE|FALSE)\s*[#}])|(?<=[?.:] ?)\{[^{}\n]*\}$/gim)?.length ?? 0;
	const outside = content.replace(/\{[^{}]*\}/g, '{}').split('\n');
	const isTable =
		outside.length > 1 &&
		['\t', ',', ';'].some(mark => outside.every(line => line.includes(mark))) &&
		outside.some(line => !line.includes('{}'));
	return !isTable && (answers > outside.length / 8 || lines.every(line => line.startsWith('//')));
}
