/** A result in large letters, over a game's board. */
import {Box} from 'ink';
import type {ReactNode} from 'react';
import type {Team} from '../../../engines/paced/roster.js';
import {seatTone, type Tone} from '../../theme.js';
import {useStage} from '../../visit.js';
import {LargeText} from '../../widgets/large-text.js';

/** The large letters, and their colour. */
export type Banner = Readonly<{text: string; tone: Tone}>;

type Props = Readonly<{banner?: Banner; rows: number; draw(rows: number): ReactNode}>;

/** `TURTLES WIN!`, in their colour. */
export function teamBanner([winner, other]: readonly Team[]): Banner | undefined {
	if (other) return {text: 'A TIE!', tone: 'gold'};
	return winner && {text: `${winner.name.toUpperCase()} WIN!`, tone: seatTone(winner.colour)};
}

/** The board has the rows that the banner leaves. */
export function UnderBanner({banner, rows, draw}: Props): ReactNode {
	const {columns} = useStage();
	if (!banner) return draw(rows);
	const bannerRows = rows >= 32 ? 7 : rows >= 18 ? 4 : 1;
	return (
		<>
			<Box height={bannerRows} alignItems="center" justifyContent="center">
				<LargeText {...banner} columns={columns - 2} rows={Math.min(bannerRows, 5)} />
			</Box>
			{draw(rows - bannerRows)}
		</>
	);
}
