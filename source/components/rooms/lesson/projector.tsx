/** The teacher's screen, which the whole class can see. */
import {type ReactNode, useEffect} from 'react';
import {useStage} from '../../visit.js';

/** A projector's window is often large, and its letters can grow to fill this much. */
const largestStage = {columns: 160, rows: 48};

/** Lets whatever is drawn inside it use the whole window. */
export function Projector({children}: Readonly<{children: ReactNode}>): ReactNode {
	const {display} = useStage();
	useEffect(() => {
		display.setStageLimit(largestStage);
		return () => display.setStageLimit(undefined);
	}, [display]);
	return children;
}
