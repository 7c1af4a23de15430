/** The final's row of steps: blue as the team builds them, and red as the Chaser takes them. */
import {Box} from 'ink';
import {memo, type ReactNode} from 'react';
import type {Theme, Tone} from '../../theme.js';
import {useStage} from '../../visit.js';
import {centred} from '../../widgets/fit.js';
import {Words} from '../../widgets/words.js';

/** The team's steps, and how many of them the Chaser has taken. */
export type Track = Readonly<{
	target: number;
	/** Left out while the team is still building, when the row shows room for more. */
	taken?: number;
	/** The step that a pushback has just won, from 1. */
	won?: number;
}>;

type Kind = 'taken' | 'won' | 'open' | 'unbuilt';

const fills: Readonly<Record<Kind, Tone | undefined>> = {
	taken: 'danger',
	won: 'gold',
	open: 'accent',
	unbuilt: undefined,
};
/** The row holds still until the team has built more than this. */
const usualSteps = 19;
const widestStep = 6;
/** A step that is narrower than this has no room for its number. */
const numberedStep = 3;
const mostLines = 2;

/** How many boxes are drawn, how wide each is with its gap, and on how many lines. */
function measure({target, taken}: Track, columns: number): Readonly<{boxes: number; width: number; lines: number}> {
	const room = columns - 2;
	const boxes = Math.min(taken === undefined ? Math.max(target, usualSteps) : target, room * mostLines);
	return {boxes, width: Math.max(1, Math.min(widestStep, Math.floor(room / boxes))), lines: Math.ceil(boxes / room)};
}

/** The rows that the track takes. */
export function trackRows(track: Track, columns: number, isTall = false): number {
	return isTall ? 3 : measure(track, columns).lines;
}

/** What a step is. */
function kindOf(step: number, {target, taken = 0, won}: Track): Kind {
	if (step <= taken) return 'taken';
	if (step === won) return 'won';
	return step <= target ? 'open' : 'unbuilt';
}

/** One box, so many cells wide. Where it has no fill, its sign says what the colour would. */
function box(step: number, kind: Kind, cells: number, isFilled: boolean, {glyph}: Theme): ReactNode {
	if (kind === 'unbuilt') return <Words tone="dim">{centred(glyph.dot, cells)}</Words>;
	if (isFilled) {
		return (
			<Words tone={kind === 'won' ? 'black' : 'white'} fill={fills[kind]} bold>
				{centred(String(step), cells)}
			</Words>
		);
	}

	const open = cells > 1 ? centred(String(step), cells, '_') : glyph.pip;
	const signs = {taken: glyph.block.repeat(cells), won: glyph.back.repeat(cells), open};
	return <Words tone={fills[kind]}>{signs[kind]}</Words>;
}

/** Draws the steps as wide as they fit. Too many for one line go on to a second, and more than that share boxes. */
export const StepTrack = memo(function StepTrack({isTall, ...track}: Track & Readonly<{isTall?: boolean}>): ReactNode {
	const {columns, theme} = useStage();
	const {boxes, width, lines} = measure(track, columns);
	const cells = Math.max(1, width - 1);
	const isFilled = theme.hasColour && width >= numberedStep;
	const steps = Array.from({length: boxes}, (_, index) =>
		Math.ceil(((index + 1) * Math.max(track.target, boxes)) / boxes),
	);
	const perLine = Math.ceil(boxes / lines);

	const line = (index: number, draw: (step: number, kind: Kind) => ReactNode): ReactNode => (
		<Words key={index}>
			{steps.slice(index * perLine, (index + 1) * perLine).map((step, place) => (
				<Words key={step}>
					{place > 0 && width > 1 && ' '}
					{draw(step, kindOf(step, track))}
				</Words>
			))}
		</Words>
	);
	// Half blocks above and below make each box two rows high.
	const edge = (half: string): ReactNode =>
		isTall &&
		isFilled &&
		!theme.isAscii &&
		line(0, (_, kind) => <Words tone={fills[kind]}>{(kind === 'unbuilt' ? ' ' : half).repeat(cells)}</Words>);

	return (
		<Box flexDirection="column" alignSelf="center" justifyContent="center" height={trackRows(track, columns, isTall)}>
			<Box flexDirection="column">{edge('▄')}</Box>
			{Array.from({length: lines}, (_, index) => line(index, (step, kind) => box(step, kind, cells, isFilled, theme)))}
			<Box flexDirection="column">{edge('▀')}</Box>
		</Box>
	);
});
