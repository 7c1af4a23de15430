/** A class round on a pupil's phone. As in the terminal, the right answers wait until the round is over. */
import type {Answer} from '../../questions/card.js';
import {pounds} from '../../text/wording.js';
import {sentence} from '../answer-words.js';
import {heldLine} from '../cash-builder/builder.js';
import type {Controls} from '../controls.js';
import type {QuizMove} from '../moves.js';
import {answering, noInput, reading} from '../quiz-controls.js';
import {isOnPodium, placeWords} from '../standings.js';
import type {ClassView, PupilView} from './view.js';
import {builtWords, setWords, verdictLines, waitingLine} from './words.js';

type ClassControls = Controls<QuizMove & {type: 'answer'}>;

/** A miss. Its answer waits to be asked for, so that the class can first go over the most missed together. */
function missItem({question: {question, answer, why}, given, hint}: Answer): NonNullable<ClassControls['items']>[0] {
	const hidden = why || hint ? [answer, hint, why].flatMap(part => (part ? sentence(part) : [])).join(' ') : answer;
	return {label: question, text: given ? `You said: ${given}` : 'Passed', hidden};
}

/** The pupil's money, place and misses. */
function resultControls(view: PupilView & {phase: 'over'}): ClassControls {
	const {money, standing, misses} = view;
	return {
		heading: standing ? `You came ${placeWords(standing)}` : 'The round is over',
		banner: {text: pounds(money), mood: standing && isOnPodium(standing) ? 'won' : 'plain'},
		text: `You built ${builtWords(view)}`,
		items: misses.map(missItem),
		input: noInput,
	};
}

/** What a pupil's phone shows. */
export function classControls(view: ClassView): ClassControls {
	if (view.role !== 'pupil') return {heading: 'A round is on', input: noInput};
	if (view.phase === 'over') return resultControls(view);

	const {money, verdicts, setSize, seconds, startsAtMs} = view;
	const last = verdicts.at(-1);
	const verdict = last && {number: verdicts.length, isRight: last === 'right', text: verdictLines[last]};
	if (view.phase === 'countdown') {
		const clock = {deadlineMs: startsAtMs, lengthMs: startsAtMs};
		return {heading: 'Get ready!', clock, text: setWords(view), input: noInput};
	}

	if (!('prompt' in view)) {
		const banner = {text: pounds(money), mood: 'plain'} as const;
		return {heading: 'Finished!', banner, text: `${builtWords(view)} ${waitingLine}`, input: noInput};
	}

	const {prompt, deadlineMs} = view;
	const isHeld = view.phase === 'held';
	return {
		heading: `Question ${verdicts.length + (isHeld ? 0 : 1)} of ${setSize}`,
		standing: pounds(money),
		clock: {deadlineMs, lengthMs: seconds * 1000},
		text: prompt.text,
		verdict: verdict && isHeld ? {...verdict, why: heldLine} : verdict,
		// No choice is empty, so the one that was given is marked wrong, and none is marked right.
		input: isHeld ? reading(prompt, view.chosen, '') : answering(prompt, true),
	};
}
