/** How much of a window the games use. */
import type {Size} from './terminal.js';

/** The size that every screen is made for, and that is assumed of a terminal that gives none. */
export const standardSize: Size = {columns: 80, rows: 24};

const largestWindow: Size = {columns: 500, rows: 200};

/** The largest size that fits inside both. */
export function within(size: Size, limit: Size): Size {
	return {columns: Math.min(size.columns, limit.columns), rows: Math.min(size.rows, limit.rows)};
}

/** A size that can be drawn on, from whatever was reported. */
export function windowFor({columns, rows}: Size): Size {
	const known = {
		columns: columns >= 1 ? Math.floor(columns) : standardSize.columns,
		rows: rows >= 1 ? Math.floor(rows) : standardSize.rows,
	};
	return within(known, largestWindow);
}
