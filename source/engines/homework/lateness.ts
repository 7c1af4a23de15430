/** The one rule for late homework, which a pupil's screen, the teacher's list and the gradebook all follow. */
import {isAfter} from '../../text/due-days.js';

type Terms = Readonly<{dueDay: string; isWithdrawn: boolean}>;
type Member = Readonly<{addedAtMs: number}>;

/** It is handed in with the last first try. `leftToMark` counts the questions that have had no try, less those that are struck out. */
export type HandIn = Readonly<{handedInAtMs?: number; leftToMark: number}>;

/** Work is `late` once it has been handed in after its day, and `overdue` until then. */
export type Lateness = 'late' | 'overdue' | '';

/** Nobody owes homework that is withdrawn, or that was due before they joined the class. */
export function isOwed({dueDay, isWithdrawn}: Terms, {addedAtMs}: Member): boolean {
	return !isWithdrawn && !isAfter(addedAtMs, dueDay);
}

/** How a pupil's homework stands against its day. */
export function latenessOf(terms: Terms, pupil: Member, {handedInAtMs, leftToMark}: HandIn, nowMs: number): Lateness {
	if (!isOwed(terms, pupil) || !isAfter(handedInAtMs ?? nowMs, terms.dueDay)) return '';
	if (handedInAtMs !== undefined) return 'late';
	return leftToMark > 0 ? 'overdue' : '';
}
