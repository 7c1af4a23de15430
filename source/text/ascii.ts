/** Spells our own symbols for a terminal that has only ASCII. Letters in people's names and questions are left alone. */

const spellings: Readonly<Record<string, string>> = {
	'×': 'x',
	'÷': '/',
	'−': '-',
	'–': '-',
	'—': '-',
	'·': '-',
	'°': ' degrees',
	'²': '^2',
	'…': '...',
	'‘': "'",
	'’': "'",
	'“': '"',
	'”': '"',
};

/** `£1,000` as `GBP 1,000`, `7 × 8` as `7 x 8`, and so on. */
export function toAscii(text: string): string {
	return text
		.replace(/£(?=\d)/g, 'GBP ')
		.replaceAll('£', 'GBP')
		.replace(/ ?°(?=[CF]\b)/g, ' degrees ')
		.replace(/[^ -~]/g, symbol => spellings[symbol] ?? symbol);
}
