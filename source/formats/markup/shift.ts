/** Raised, lowered and stacked text, written on one line. */

const plainSigns = '0123456789+-−';
const shifted = {sup: {signs: '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻', mark: '^'}, sub: {signs: '₀₁₂₃₄₅₆₇₈₉₊₋₋', mark: '_'}};

/** A noncharacter that stands where a space may be needed. */
const gap = '\uFDE2';

/** Brackets round anything more than one number or one letter. */
const grouped = (text: string) =>
	/^(?:[\d.]+|\p{L}|\([^()]*\))[²³]?$/u.test(text.trim()) ? text.trim() : `(${text.trim()})`;

/** Raised or lowered text, so that 10² never reads as 102. */
export function shift(text: string, tag: 'sup' | 'sub'): string {
	const {signs, mark} = shifted[tag];
	if (/^[\d+−-]*$/.test(text)) return text.replace(/./g, sign => signs.charAt(plainSigns.indexOf(sign)));
	if (/^(?:st|nd|rd|th|er|re|ème|[®™°′])$/.test(text)) return text;
	return text.length > 1 ? `${mark}(${text})` : `${mark}${text}`;
}

/** `3/4`, or `(x+1)/2`. A space each side keeps 1½ from reading as 11/2, and ½x as 1/2x. */
export function fraction(top: string, bottom: string): string {
	return `${gap}${grouped(top)}/${grouped(bottom)}${gap}`;
}

/** Finishes text that may hold fractions: their spaces stay only where they part two things. */
export function spaced(text: string): string {
	if (!text.includes(gap)) return text;
	return text.replace(/(?<=[\p{L}\p{N})])\uFDE2+(?=[\p{L}\p{N}(√])/gu, ' ').replaceAll(gap, '');
}

/** `√2`, or `³√(x+1)`. */
export function root(inside: string, degree = ''): string {
	return `${shift(degree, 'sup')}√${grouped(inside)}`;
}
