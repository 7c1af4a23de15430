/** Gets the marker ready for a room's questions in the gaps between keys, so that neither the first frame nor an answer waits. */
import {games} from '../engines/games.js';
import {warmUp} from '../questions/marking/warm-up.js';
import {readingFor} from '../rooms/library.js';
import type {Room} from '../rooms/room.js';

/** Takes one step of the warm-up at a time. It never keeps the process alive. */
export function warmMarker({library, settings}: Room): void {
	const packs = games[settings.game].questions ? [...readingFor(library, settings).bank.packs.values()] : [];
	const steps = warmUp(packs);
	const takeStep = (): void => void (steps.next().done || setTimeout(takeStep).unref());
	takeStep();
}
