/** Reads numbers that are written in English words. */

/** Each word's place in the list is its value. */
export const smallNumbers = (
	'zero one two three four five six seven eight nine ten ' +
	'eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'
).split(' ');

const tens = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');

/** The words that multiply the number before them, largest first. */
export const scales = new Map([
	['trillion', 10n ** 12n],
	['billion', 10n ** 9n],
	['million', 10n ** 6n],
	['thousand', 1000n],
	['hundred', 100n],
]);

/** The words that name a fraction's parts. */
const parts = new Map([
	['half', 2],
	['halve', 2],
	['quarter', 4],
	...'third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth'
		.split(' ')
		.map((word, index) => [word, index + 3] as const),
	['hundredth', 100],
	['thousandth', 1000],
]);

/** `two and a half` as `2 1/2`, `nought point five` as `0.5`, and `forty-two` as `42`. */
export function inDigits(text: string): string | undefined {
	const words = text.replaceAll('nought', 'zero').split(/[ ,-]+/);
	const point = words.indexOf('point');
	if (point === -1) return wholeNumber(words)?.toString() ?? fraction(words);

	const whole = point === 0 ? 0n : wholeNumber(words.slice(0, point));
	const places = words.slice(point + 1).map(word => smallNumbers.indexOf(word));
	const isDecimal = whole !== undefined && places.length > 0 && places.every(digit => digit >= 0 && digit <= 9);
	return isDecimal ? `${whole}.${places.join('')}` : undefined;
}

/** `three quarters`, `3 quarters`, `half` or `two and a half`. A bare `third` is a place in a race. */
function fraction(words: readonly string[]): string | undefined {
	const denominator = parts.get(words.at(-1)?.replace(/s$/, '') ?? '');
	if (!denominator) return undefined;
	if (words.length === 1) return words[0] === 'half' ? '1/2' : undefined;

	const and = words.lastIndexOf('and');
	const count = words.slice(and + 1, -1);
	const numerator = count.join() === 'a' || count.join() === 'an' ? 1n : wholeNumber(count);
	const whole = and === -1 ? '' : wholeNumber(words.slice(0, and));
	// "Twenty third" is a place too: several parts are plural.
	if (numerator === undefined || whole === undefined || (numerator > 19n && !words.at(-1)?.endsWith('s'))) {
		return undefined;
	}

	return `${whole} ${numerator}/${denominator}`.trim();
}

/** Splits at the largest scale word and reads each side. Words in no proper order, like `two three`, are no number. */
function wholeNumber(words: readonly string[]): bigint | undefined {
	for (const [name, scale] of scales) {
		const at = words.indexOf(name);
		if (at === -1) continue;
		const before = words.slice(0, at);
		const after = words.slice(words[at + 1] === 'and' ? at + 2 : at + 1);
		const count = at === 0 || before.join() === 'a' ? 1n : wholeNumber(before);
		const rest = after.length === 0 ? 0n : wholeNumber(after);
		return count === undefined || rest === undefined || rest >= scale ? undefined : count * scale + rest;
	}

	const [first = '', second] = words;
	if (words.length === 1 && /^\d+$/.test(first)) return BigInt(first);
	if (words.length === 1 && smallNumbers.includes(first)) return BigInt(smallNumbers.indexOf(first));
	const ones = second === undefined ? 0 : smallNumbers.indexOf(second);
	const isTens = tens.includes(first) && words.length <= 2 && ones >= 0 && ones <= 9;
	return isTens ? BigInt((tens.indexOf(first) + 2) * 10 + ones) : undefined;
}
