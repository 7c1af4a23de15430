/** A table's row, from a text file or a workbook. */

/** `spoiled` says, for a column's index, why that cell cannot be trusted. */
export type Row = Readonly<{place: string; cells: readonly string[]; spoiled?: ReadonlyMap<number, string>}>;

/** Cells further right than this are no part of a question. */
export const mostColumns = 300;

/** How many of a row's cells hold anything. */
export function filledCount({cells}: Row): number {
	return cells.filter(isFilled).length;
}

/** Whether a cell holds anything. */
export function isFilled(cell: string | undefined): cell is string {
	return cell !== undefined && /\S/.test(cell);
}

/** The commonest of some values. */
export function commonest<Value>(values: readonly Value[]): Value | undefined {
	const counts = new Map<Value, number>();
	for (const value of values) {
		counts.set(value, (counts.get(value) ?? 0) + 1);
	}

	return [...counts].sort(([, one], [, other]) => other - one)[0]?.[0];
}

/** The share of items, from 0 to 1, that pass a test. */
export function shareOf<Item>(items: readonly Item[], test: (item: Item) => unknown): number {
	return items.filter(test).length / Math.max(items.length, 1);
}
