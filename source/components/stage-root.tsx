/** The root of everything drawn on one terminal: its size and its theme. */
import {Box} from 'ink';
import {type ReactNode, useMemo, useSyncExternalStore} from 'react';
import type {Display} from '../terminal/display.js';
import {themeFor} from './theme.js';
import {StageContext} from './visit.js';
import {Covered} from './widgets/covered.js';
import {Words} from './widgets/words.js';

const smallest = {columns: 40, rows: 20};

/** Follows the window and the look. A window that is too small gets a notice, with the game intact behind it. */
export function StageRoot({display, children}: Readonly<{display: Display; children: ReactNode}>): ReactNode {
	const {stage: size, look} = useSyncExternalStore(display.subscribe, display.view);
	const stage = useMemo(() => {
		// What is covered is still laid out, so it is never told of less room than it needs.
		const [columns, rows] = [Math.max(size.columns, smallest.columns), Math.max(size.rows, smallest.rows)];
		return {columns, rows, theme: themeFor(look), display};
	}, [size, look, display]);

	const notice = (size.columns < smallest.columns || size.rows < smallest.rows) && (
		<Box width={size.columns} height={size.rows} alignItems="center" justifyContent="center">
			<Words wraps>{`Window too small. Make it at least ${smallest.columns}x${smallest.rows}.`}</Words>
		</Box>
	);
	return (
		<StageContext value={stage}>
			<Covered by={notice}>{children}</Covered>
		</StageContext>
	);
}
