/** The shortest way to move the cursor, using only what a VT100 knows. */

/** A cell of the window, counted from 0. */
export type Place = Readonly<{x: number; y: number}>;

/** A sequence that takes a count, which is left out when it is 1. */
export function counting(count: number, letter: string): string {
	return `\u001B[${count === 1 ? '' : count}${letter}`;
}

/** Whichever of two ways takes fewer bytes. */
function shorter(one: string, other: string): string {
	return other.length < one.length ? other : one;
}

/** Moves along a row: right for a positive count, and left for a negative one. */
function across(columns: number): string {
	if (columns === 0) return '';
	return columns > 0 ? counting(columns, 'C') : shorter(counting(-columns, 'D'), '\b'.repeat(-columns));
}

/** Moves to a place, from one that may not be known. A line feed always has its carriage return. */
export function cursorMove(from: Place | undefined, to: Place): string {
	const absolute = to.x === 0 ? counting(to.y + 1, 'H') : `\u001B[${to.y + 1};${to.x + 1}H`;
	if (!from) return absolute;
	const rows = to.y - from.y;
	const vertical = rows === 0 ? '' : counting(Math.abs(rows), rows > 0 ? 'B' : 'A');
	const toMargin = rows === 1 ? '\r\n' : `${vertical}\r`;
	return shorter(absolute, shorter(vertical + across(to.x - from.x), toMargin + across(to.x)));
}
