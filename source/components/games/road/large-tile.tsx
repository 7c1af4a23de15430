/** A square of the road on a television, with its number in big letters and its players by name. */
import {Box} from 'ink';
import type {ReactNode} from 'react';
import {seatTone, type Tone} from '../../theme.js';
import {useStage} from '../../visit.js';
import {centred, padded} from '../../widgets/fit.js';
import {bigLetters} from '../../widgets/pixels.js';
import {Words} from '../../widgets/words.js';

type Props = Readonly<{
	face: Readonly<{heading: string; sign: string; fill: Tone}>;
	players: readonly Readonly<{seat: number; name: string}>[];
	width: number;
	/** Points to the next square. */
	way: string;
}>;

/** The rows that one square takes: its number, its sign, and three for players. */
export const largeTileRows = 8;

const numberRows = 3;
const playerRows = 3;

/** Up to three players have a row each, and more share. */
export function LargeTile({face: {heading, sign, fill}, players, width, way}: Props): ReactNode {
	const {theme} = useStage();
	const number = bigLetters(heading, width - 3, numberRows, theme.isAscii) ?? [heading, '', ''];
	const across = Math.ceil(players.length / playerRows);
	const rows = Array.from({length: playerRows}, (_, row) => players.slice(row * across, (row + 1) * across));
	const nameWidth = Math.floor((width - 2) / Math.max(1, across));
	return (
		<Box flexDirection="column" width={width}>
			<Words tone="white" fill={fill} bold>
				{`${way} `.padStart(width)}
			</Words>
			{[...number, sign].map((line, row) => (
				<Words key={row} tone="white" fill={fill} bold>
					{centred(line, width)}
				</Words>
			))}
			{rows.map((row, index) => (
				<Words key={index} fill={fill}>
					{' '}
					{row.map(({seat, name}) => (
						<Words key={seat} tone="black" fill={seatTone(seat)}>
							{centred(padded(name, nameWidth).trimEnd(), nameWidth)}
						</Words>
					))}
					{' '.repeat(width - 1 - row.length * nameWidth)}
				</Words>
			))}
		</Box>
	);
}
