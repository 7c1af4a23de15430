/** Summing up measurements, and printing them as Markdown tables. */

/** The value that this share of the values do not exceed. */
export function percentile(values: readonly number[], share: number): number {
	const value = values.toSorted((one, other) => one - other)[Math.ceil(values.length * share) - 1];
	if (value === undefined) throw new Error('Nothing was measured.');
	return value;
}

/** The middle value. */
export const median = (values: readonly number[]) => percentile(values, 0.5);

/** The median of each figure, over several rounds. */
export function medians<Round extends Record<string, number>>(rounds: readonly Round[]): Round {
	const names = Object.keys(rounds[0] ?? {});
	return Object.fromEntries(names.map(name => [name, median(rounds.map(round => round[name] as number))])) as Round;
}

/** A figure to three significant digits, with its unit. One that was not measured is a dash. */
export function shown(value: number | undefined, unit = ''): string {
	if (value === undefined) return '-';
	return `${value.toLocaleString('en', {maximumSignificantDigits: 3})}${/^\w/.test(unit) ? ' ' : ''}${unit}`;
}

/** Prints a table whose first row is its headings. */
export function printTable(title: string, [headings = [], ...rows]: readonly (readonly string[])[]): void {
	const widths = headings.map((heading, column) =>
		Math.max(heading.length, ...rows.map(row => row[column]?.length ?? 0)),
	);
	const line = (cells: readonly string[]) =>
		`| ${widths.map((width, column) => (cells[column] ?? '').padEnd(width)).join(' | ')} |`;
	console.log([`\n${title}\n`, ...[headings, widths.map(width => '-'.repeat(width)), ...rows].map(line)].join('\n'));
}
