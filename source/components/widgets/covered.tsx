/** Lets one screen stand in front of another. */
import {Box} from 'ink';
import {type ReactNode, use} from 'react';
import {ActiveContext} from '../visit.js';

/** Shows `by` when there is one. The children keep their state, such as a half-typed answer, for when it goes. */
export function Covered({by, children}: Readonly<{by: ReactNode; children: ReactNode}>): ReactNode {
	const isActive = use(ActiveContext);
	return (
		<>
			<Box display={by ? 'none' : 'flex'}>
				<ActiveContext value={isActive && !by}>{children}</ActiveContext>
			</Box>
			{by || null}
		</>
	);
}
