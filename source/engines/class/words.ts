/** A pupil's round in words, for a terminal and a phone. */
import {counted, pounds} from '../../text/wording.js';
import type {ClassView, PupilView, Verdict} from './view.js';

/** How an answer went, without what it was. */
export const verdictLines: Readonly<Record<Verdict, string>> = {
	right: 'Right!',
	wrong: 'No. The answers come at the end.',
	passed: 'Passed. The answers come at the end.',
};

/** What a pupil who has finished is waiting for. */
export const waitingLine = 'Waiting for the others. The answers come after the round.';

/** What a pupil with misses is told until the teacher shows the answers. */
export const heldBackLine = 'The answers will appear here when your teacher shows them.';

/** `15 questions in 60 seconds.` */
export function setWords({setSize, seconds}: ClassView): string {
	return `${counted(setSize, 'question')} in ${counted(seconds, 'second')}.`;
}

/** `£6,000: 6 right out of 9.` */
export function builtWords({money, verdicts}: PupilView): string {
	return `${pounds(money)}: ${verdicts.filter(verdict => verdict === 'right').length} right out of ${verdicts.length}.`;
}
