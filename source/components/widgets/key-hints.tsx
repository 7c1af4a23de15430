/** The bottom line, which lists the keys that work now. Keys are named in words, which every font has. */
import type {ReactNode} from 'react';
import {useStage} from '../visit.js';
import {Say} from './say.js';
import {Words} from './words.js';

/** Some keys and what they do. A narrow window leaves out an `isExtra` hint, and any part of `does` in brackets. */
export type Hint = Readonly<{keys: string; does: string; isExtra?: boolean}>;

/** The keys of any list. */
export const listHints: readonly Hint[] = [
	{keys: 'Up/Down', does: 'move', isExtra: true},
	{keys: 'Enter', does: 'choose'},
];

/** Draws as many hints as fit. */
export function KeyHints({hints}: Readonly<{hints: readonly Hint[]}>): ReactNode {
	const {columns} = useStage();
	const width = hints.reduce((sum, {keys, does}) => sum + keys.length + does.length + 4, 0);
	const isRoomy = width - 2 <= columns;
	const shown = isRoomy ? hints : hints.filter(({isExtra}) => !isExtra);
	return (
		<>
			<Words>
				{shown.map(({keys, does}, index) => (
					<Words key={keys}>
						{index === 0 ? ' ' : isRoomy ? '   ' : '  '}
						<Words bold>{keys}</Words> <Words tone="dim">{isRoomy ? does : does.replace(/ \(.*\)/, '')}</Words>
					</Words>
				))}
			</Words>
			<Say text={hints.length > 0 && `Keys: ${hints.map(({keys, does}) => `${keys} ${does}`).join(', ')}.`} />
		</>
	);
}
