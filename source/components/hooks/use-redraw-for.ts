/** Keeps a terminal up with what its member can see. */
import {useLayoutEffect, useReducer} from 'react';
import type {Visit} from '../visit.js';

/** What a player's own key caused is drawn at once. Everything else waits its turn behind other players' keys. */
export function useRedrawFor({display, member}: Visit): void {
	const [, redraw] = useReducer((count: number) => count + 1, 0);
	// An ordinary effect may run a moment after the first draw, and miss a change in between.
	useLayoutEffect(() => member.watch(isOwnDoing => (isOwnDoing ? redraw() : display.later(redraw))), [display, member]);
}
