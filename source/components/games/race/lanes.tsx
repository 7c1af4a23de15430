/** The race track: one lane a player, and the finish line on the far side. */
import {Box} from 'ink';
import type {ReactNode} from 'react';
import {finishLineX, type Lane} from '../../../engines/race/view.js';
import type {Size} from '../../../terminal/terminal.js';
import {seatTone} from '../../theme.js';
import {scaleOf, useStage} from '../../visit.js';
import {padded, widest} from '../../widgets/fit.js';
import {Words} from '../../widgets/words.js';
import {referee, spriteOf, spriteWidth} from './sprites.js';

type Props = Readonly<{
	lanes: readonly Lane[];
	/** Where each shape is drawn, which is between two steps while it glides. */
	places: readonly number[];
	turn: number;
	/** How much of the finish line the referee has drawn, from 0 to 1. */
	lineDrawn: number;
	isSmall: boolean;
}>;

/** The rows that the track takes. */
export const laneRows = (stage: Size) => ({full: 9 * scaleOf(stage) + 2, small: 4});

const lineWidth = 2;

/** Draws the track. A shape's nose touches the line on its fifth step. */
export function Lanes({lanes, places, turn, lineDrawn, isSmall}: Props): ReactNode {
	const stage = useStage();
	const {columns, theme} = stage;
	const scale = scaleOf(stage);
	const height = isSmall ? 1 : 3 * scale;
	const nameWidth = Math.min(Math.max(widest(lanes.map(({name}) => name)), isSmall ? 1 : 6), Math.floor(columns / 5));
	const labelWidth = nameWidth + (isSmall ? 8 : 4);
	const length = columns - labelWidth - lineWidth - 4;
	const startNose = isSmall ? spriteWidth.small : spriteWidth.full * scale;
	const noseAt = (x: number): number => startNose + Math.round((x / finishLineX) * (length - startNose));
	const painted = Math.round(lineDrawn * height * lanes.length);
	// The empty lane, with a mark for each step.
	const marks = new Set(Array.from({length: finishLineX}, (_, x) => noseAt(x)));
	const ground = Array.from({length}, (_, cell) => (marks.has(cell) ? theme.glyph.dot : ' ')).join('');

	const drawRow = ({name, shape, x}: Lane, seat: number, y: number): ReactNode => {
		const row = seat * height + y;
		const sprite = spriteOf(shape, theme.isAscii, isSmall, scale)[y] ?? '';
		const nose = noseAt(places[seat] ?? x);
		const pointer = seat === turn ? theme.glyph.pointer : ' ';
		const label = isSmall
			? ` ${pointer} ${padded(name, nameWidth)} ${x}/${finishLineX}`
			: [` ${pointer} ${padded(name, nameWidth)}`, `   ${x} of ${finishLineX}`, `   ${shape}`][y];
		const chequer = theme.isAscii ? ['# ', ' #'][row % 2] : '▀▄';
		const official = lineDrawn < 1 && (isSmall ? row === painted && 'o/' : referee[row - painted + 1]);
		return (
			<Words key={row}>
				<Words tone={y === 0 ? seatTone(seat) : 'dim'} bold={y === 0}>
					{padded(label ?? '', labelWidth)}
				</Words>
				<Words tone="dim" fill={seat % 2 === 0 ? 'track' : 'otherTrack'}>
					{ground.slice(0, nose - sprite.length)}
					<Words tone={seatTone(seat)}>{sprite}</Words>
					{ground.slice(nose)}
					<Words tone="white">{row < painted ? chequer : '  '}</Words>
				</Words>
				{official}
			</Words>
		);
	};

	return (
		<Box flexDirection="column" marginTop={isSmall ? 0 : 1}>
			<Words>
				<Words tone="dim">
					{padded(`${' '.repeat(labelWidth + startNose - 5)}START`, labelWidth + length + lineWidth - 6)}
				</Words>
				<Words bold>{lineDrawn === 1 && 'FINISH'}</Words>
			</Words>
			{lanes.flatMap((lane, seat) => Array.from({length: height}, (_, y) => drawRow(lane, seat, y)))}
		</Box>
	);
}
