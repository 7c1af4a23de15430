/** A signed-in pupil's own list of things to do, what they may send, and how it is put into words. */
import * as v from 'valibot';
import {dueWords} from '../../text/due-days.js';
import {counted} from '../../text/wording.js';
import {quizMove} from '../moves.js';
import type {HomeworkView} from './homework.js';
import type {HandIn, Lateness} from './lateness.js';

/** All that a pupil may send. A move names its homework, so that it can never land in another. */
export const pupilCommand = v.variant('type', [
	v.strictObject({type: v.literal('list')}),
	v.strictObject({type: v.literal('open'), code: v.string()}),
	v.strictObject({type: v.literal('move'), code: v.string(), move: quizMove}),
]);
export type PupilCommand = v.InferOutput<typeof pupilCommand>;

/** How far one pupil is with one homework. The mark is `right` out of `marked`, by first tries. */
export type Standing = HandIn & Readonly<{answered: number; right: number; marked: number; missesLeft: number}>;

/** One line of the list. */
export type Task = Readonly<{title: string; detail: string; isDone: boolean; command: PupilCommand}>;

/** A homework that is open. */
export type OpenHomework = HomeworkView & Readonly<{code: string; title: string; isLate: boolean}>;

/** All that a pupil sees: one homework, or else their list. */
export type PupilView = Readonly<{name: string} & ({homework: OpenHomework} | {tasks: readonly Task[]})>;

/** Homework is finished once every question has been tried, and every miss put right. */
export function statusOf({answered, missesLeft, handedInAtMs}: Standing): 'not started' | 'begun' | 'finished' {
	if (answered === 0) return 'not started';
	return handedInAtMs === undefined || missesLeft > 0 ? 'begun' : 'finished';
}

type Listed = Readonly<{code: string; title: string; dueDay: string; questionCount: number}>;

/** A homework's line of the list. */
export function taskFor({code, title, dueDay, questionCount}: Listed, standing: Standing, lateness: Lateness): Task {
	const {answered, right, marked, missesLeft, handedInAtMs} = standing;
	const status = statusOf(standing);
	const progress = answered === 0 ? counted(questionCount, 'question') : `${answered} of ${questionCount} done`;
	const details =
		handedInAtMs === undefined
			? [`${lateness ? 'Was due' : 'Due'} ${dueWords(dueDay)}`, progress]
			: [`${right} out of ${marked}`, lateness, missesLeft > 0 && `${missesLeft} to put right`];
	const detail = details.filter(Boolean).join(' · ');
	return {title, detail, isDone: status === 'finished', command: {type: 'open', code}};
}

/** How many first tries were right. */
export const rightIn = ({marks}: HomeworkView): number => marks.filter(({isRight}) => isRight).length;

/** What is said above the list. */
export function listWords(tasks: readonly Task[]): string {
	const left = tasks.filter(({isDone}) => !isDone).length;
	return left > 0 ? `You have ${counted(left, 'thing')} to do.` : 'You have nothing to do just now.';
}

/** What is said under the mark at the end. */
export function endingWords(homework: OpenHomework): string {
	const right = rightIn(homework);
	const rest = right < homework.marks.length ? ', and you put the rest right' : '';
	return `${right} right first time${rest}. It is handed in${homework.isLate ? ', late' : ''}.`;
}

/** What is said of a first try that was wrong. */
export const saidWords = (given: string): string => (given ? `You said "${given}".` : 'You passed.');
