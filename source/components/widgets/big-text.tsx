/** Big letters, for clocks, money and winners. */
import {memo, type ReactNode} from 'react';
import type {Tone} from '../theme.js';
import {scaleOf, useStage} from '../visit.js';
import {bigLetters} from './pixels.js';
import {Words} from './words.js';

type Props = Readonly<{text: string; tone: Tone; columns: number; rows: number}>;

/** Draws text as large as fits in so many columns and rows, down to plain bold. */
export const BigText = memo(function BigText({text, tone, columns, rows}: Props): ReactNode {
	const stage = useStage();
	const lines = bigLetters(text, columns, rows, stage.theme.isAscii, 2 * scaleOf(stage));
	return (
		<Words tone={tone} bold={!lines} wraps>
			{lines?.join('\n') ?? text}
		</Words>
	);
});
