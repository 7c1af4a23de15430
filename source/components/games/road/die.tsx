/** The die. */
import {Box} from 'ink';
import type {ReactNode} from 'react';
import type {Tone} from '../../theme.js';
import {useStage} from '../../visit.js';
import {Words} from '../../widgets/words.js';

/** The pips of each face, in three rows. Before the first roll it is blank. */
const faces = ['... ... ...', '... .o. ...', 'o.. ... ..o', 'o.. .o. ..o', 'o.o ... o.o', 'o.o .o. o.o', 'o.o o.o o.o'];

/** Draws one face, edged in the colour of whoever rolled it. */
export function Die({face, tone}: Readonly<{face: number; tone: Tone}>): ReactNode {
	const {theme} = useStage();
	return (
		<Box
			flexDirection="column"
			flexShrink={0}
			height={5}
			paddingX={1}
			borderStyle={theme.isAscii ? 'classic' : 'round'}
			borderColor={theme.colour(tone)}
		>
			{faces[face]?.split(' ').map((row, index) => (
				<Words key={index} bold>
					{Array.from(row, pip => (pip === 'o' ? theme.glyph.pip : ' ')).join('  ')}
				</Words>
			))}
		</Box>
	);
}
