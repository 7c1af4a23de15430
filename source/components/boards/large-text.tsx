/** Letters for the back of a room. They grow with the window, and a line may break between its pieces. */
import {Box} from 'ink';
import {memo, type ReactNode} from 'react';
import type {Tone} from '../theme.js';
import {useStage} from '../visit.js';
import {font} from '../widgets/font.js';
import {halfBlocks} from '../widgets/pixels.js';
import {Words} from '../widgets/words.js';

type Space = Readonly<{columns: number; rows: number}>;

const scales = [4, 3, 2, 1];

/** The columns that a line takes at a scale. */
function widthOf(text: string, scale: number): number {
	const pixels = [...text].reduce((sum, character) => sum + (font[character]?.indexOf(' ') ?? 0), 0);
	return pixels * scale + (text.length - 1) * Math.ceil(scale / 2);
}

/** One line, with each pixel `scale` cells wide and half as many high. */
function setLine(text: string, scale: number, isAscii: boolean): string[] {
	const glyphs = Array.from(text, character => font[character]?.split(' ') ?? []);
	const gap = '.'.repeat(Math.ceil(scale / 2));
	const pixels = [0, 1, 2, 3, 4].flatMap(y => {
		const row = glyphs.map(glyph => glyph[y]?.replace(/./g, ink => ink.repeat(scale))).join(gap);
		return Array.from({length: isAscii ? Math.ceil(scale / 2) : scale}, () => row);
	});
	return isAscii ? pixels.map(row => row.replaceAll('.', ' ')) : halfBlocks(pixels);
}

/** Sets some pieces as large as fits, on as few lines as that size allows. Gives nothing if no size fits. */
export function setLarge(pieces: readonly string[], {columns, rows}: Space, isAscii: boolean): string[] | undefined {
	if (![...pieces.join('')].every(character => font[character])) return undefined;
	for (const scale of scales) {
		const fits = (text: string): boolean => widthOf(text, scale) <= columns;
		const texts: string[] = [];
		for (const piece of pieces) {
			const joined = `${texts.at(-1)}  ${piece}`;
			if (texts.length > 0 && fits(joined)) texts[texts.length - 1] = joined;
			else texts.push(piece);
		}

		// The smallest letters end halfway down a row, which is gap enough.
		const gap = scale > 1 || isAscii ? [' '] : [];
		const lineRows = isAscii ? 5 * Math.ceil(scale / 2) : Math.ceil((5 * scale) / 2);
		if (!texts.every(fits) || texts.length * (lineRows + gap.length) - gap.length > rows) continue;
		return texts.flatMap((text, index) => [...(index > 0 ? gap : []), ...setLine(text, scale, isAscii)]);
	}

	return undefined;
}

/** Draws lines that have been set, each in the middle. */
export function LargeLines({lines, tone}: Readonly<{lines: readonly string[]; tone: Tone}>): ReactNode {
	return (
		<Box flexDirection="column" alignItems="center">
			{lines.map((line, index) => (
				<Words key={index} tone={tone} bold={lines.length === 1}>
					{line}
				</Words>
			))}
		</Box>
	);
}

/** Draws a few characters as large as fits, down to plain bold. */
export const LargeText = memo(function LargeText({
	text,
	tone,
	...space
}: Space & Readonly<{text: string; tone: Tone}>): ReactNode {
	return <LargeLines lines={setLarge([text], space, useStage().theme.isAscii) ?? [text]} tone={tone} />;
});
