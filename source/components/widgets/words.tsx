/** Text in the theme's colours and spelling. */
import {Text} from 'ink';
import {Children, type ReactNode} from 'react';
import type {Tone} from '../theme.js';
import {useStage} from '../visit.js';

type Props = Readonly<{
	tone?: Tone;
	fill?: Tone;
	bold?: boolean;
	/** Stands out even without colour, where it is drawn inverse. */
	solid?: boolean;
	/** Wraps onto more lines. Otherwise it keeps to one. */
	wraps?: boolean;
	children?: ReactNode;
}>;

/** Ink's `Text`, through the theme. */
export function Words({tone, fill, bold, solid, wraps, children}: Props): ReactNode {
	const {theme} = useStage();
	return (
		<Text
			color={theme.colour(tone)}
			backgroundColor={theme.colour(fill)}
			// Many terminals draw bold black as grey.
			bold={bold && !(tone === 'black' && theme.hasColour)}
			inverse={solid && !theme.hasColour}
			wrap={wraps ? 'wrap' : 'truncate-end'}
		>
			{theme.isAscii
				? Children.map(children, child => (typeof child === 'string' ? theme.spell(child) : child))
				: children}
		</Text>
	);
}
