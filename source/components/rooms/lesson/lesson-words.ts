/** A lesson, in words. */
import type {Standing} from '../../../engines/standings.js';
import {listed, ordinal, pounds} from '../../../text/wording.js';

/** `1st Ann £5,000, 2nd Bo £4,000 and 3 more`, naming at most `most`. */
export function leaderWords(leaders: readonly Standing[], most: number): string {
	const named = leaders.slice(0, most).map(({place, name, money}) => `${ordinal(place)} ${name} ${pounds(money)}`);
	return listed(leaders.length > most ? [...named, `${leaders.length - most} more`] : named);
}
