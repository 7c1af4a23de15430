/** Text that changes often, in a space that does not. */
import {Text, Transform} from 'ink';
import {memo, type ReactNode} from 'react';
import {useStage} from '../visit.js';
import {widest} from './fit.js';
import {joined} from './words.js';

type Props = Readonly<{
	/** Styled already. */
	text: string;
	/** The width that it takes, whatever it says. */
	columns: number;
	/** Which end of a line is lost if it is too wide. */
	cut?: 'start' | 'end';
}>;

/** Ink lays the whole screen out again when any text changes. So it is given blanks, which the text replaces as it paints. */
export const SteadyText = memo(function SteadyText({text, columns, cut = 'end'}: Props): ReactNode {
	const lines = text.split('\n');
	if (widest(lines) > columns) return <Text wrap={`truncate-${cut}`}>{text}</Text>;
	const blanks = lines.map(() => ' '.repeat(columns)).join('\n');
	return <Transform transform={(_, row) => lines[row] ?? ''}>{blanks}</Transform>;
});

/** The same, for strings and `Words`. */
export function Steady({columns, children}: Readonly<{columns: number; children: ReactNode}>): ReactNode {
	return <SteadyText columns={columns} text={joined(children, useStage().theme) ?? ''} />;
}
