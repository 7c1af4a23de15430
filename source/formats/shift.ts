/** Superscripts and subscripts, from HTML or a workbook, as plain text. */

const plainDigits = '0123456789+-−';
const shifted = {sup: {digits: '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻', sign: '^'}, sub: {digits: '₀₁₂₃₄₅₆₇₈₉₊₋₋', sign: '_'}};

/** Raised or lowered text, so that 10² never reads as 102. */
export function shift(text: string, tag: 'sup' | 'sub'): string {
	const {digits, sign} = shifted[tag];
	if (/^[\d+−-]*$/.test(text)) {
		return text.replace(/./g, digit => digits[plainDigits.indexOf(digit)] ?? digit);
	}

	if (/^(?:st|nd|rd|th|er|re|ème|[®™°])$/.test(text)) {
		return text;
	}

	return text.length > 1 ? `${sign}(${text})` : `${sign}${text}`;
}
