/** Names places in a text by their line. */

/** Gives a function from an offset to "line 12". It walks on from the last offset, so a pass in order is linear. */
export function lineFinder(text: string): (offset: number) => string {
	let line = 1;
	let reached = 0;
	return offset => {
		for (; reached < offset; reached++) line += text.charCodeAt(reached) === 10 ? 1 : 0;
		for (; reached > offset; reached--) line -= text.charCodeAt(reached - 1) === 10 ? 1 : 0;
		return `line ${line}`;
	};
}

/** The first lines that are not blank, which is enough to tell a format or a separator. */
export function firstLines(text: string): string[] {
	const start = Math.max(0, text.search(/\S/));
	return text
		.slice(start, start + 100_000)
		.split('\n')
		.filter(line => line.trim() !== '')
		.slice(0, 200)
		.map(line => line.slice(0, 2000));
}
