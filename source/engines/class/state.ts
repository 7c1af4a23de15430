/** The state of a class round, and its clocks. */
import type {Bank} from '../../questions/bank.js';
import type {Card} from '../../questions/card.js';
import {builderDeadline} from '../cash-builder/builder.js';
import type {Pupil} from './pupil.js';

/** One set of questions, and a cash builder for each pupil. */
export type ClassState = Readonly<{
	phase: 'countdown' | 'running' | 'over';
	bank: Bank;
	/** The time that a pupil has, unless they have been given more. */
	seconds: number;
	set: readonly Card[];
	pupils: readonly Pupil[];
}>;

/** Every clock starts this long after the round was called. */
export const countdownMs = 3000;

/** When the countdown, a clock or a hold next runs out. */
export function nextDueMs({phase, pupils}: ClassState): number | undefined {
	if (phase !== 'running') return phase === 'countdown' ? countdownMs : undefined;
	return Math.min(...pupils.map(({builder}) => builderDeadline(builder) ?? Number.POSITIVE_INFINITY));
}
