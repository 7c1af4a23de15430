/** Letters for the back of a room. They grow with the window, and a line may break between its pieces. */
import {Box} from 'ink';
import {memo, type ReactNode} from 'react';
import type {Tone} from '../theme.js';
import {useStage} from '../visit.js';
import {setLine} from './pixels.js';
import {Words} from './words.js';

type Space = Readonly<{columns: number; rows: number}>;

const scales = [4, 3, 2, 1];

/** Sets some pieces as large as fits, on as few lines as that size allows. Gives nothing if no size fits. */
export function setLarge(
	pieces: readonly string[],
	{columns, rows}: Space,
	isAscii: boolean,
	between = '  ',
): string[] | undefined {
	for (const scale of scales) {
		const fits = (text: string): boolean =>
			(setLine(text, scale, isAscii)?.[0]?.length ?? Number.POSITIVE_INFINITY) <= columns;
		const texts: string[] = [];
		for (const piece of pieces) {
			const joined = texts.at(-1) + between + piece;
			if (texts.length > 0 && fits(joined)) texts[texts.length - 1] = joined;
			else texts.push(piece);
		}

		// The smallest letters end halfway down a row, which is gap enough.
		const gap = scale > 1 || isAscii ? [' '] : [];
		const lines = texts.flatMap((text, index) => [...(index > 0 ? gap : []), ...(setLine(text, scale, isAscii) ?? [])]);
		if (texts.every(fits) && lines.length <= rows) return lines;
	}

	return undefined;
}

/** Draws lines that have been set, each in the middle. */
export function LargeLines({lines, tone}: Readonly<{lines: readonly string[]; tone?: Tone}>): ReactNode {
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
