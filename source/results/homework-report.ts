/** Who has done which homework, for a teacher. */
import {isLate, type Standing, statusOf} from '../engines/homework/to-do.js';
import {isAfter} from '../text/due-days.js';
import {type Pupil, pupilsIn} from './classes.js';
import type {Homework} from './homework.js';
import {standingOf} from './homework-tries.js';
import type {Database} from './sqlite.js';

/** One pupil's line. It is `late` once it has been handed in after its day, and `overdue` until then. */
export type Progress = Standing &
	Readonly<{pupil: Pupil; status: ReturnType<typeof statusOf>; lateness: 'late' | 'overdue' | ''}>;

/** A homework with its pupils. */
export type Report = Homework & Readonly<{progress: readonly Progress[]}>;

/** It has the class's list, less anyone who joined after it was due and has not begun it. */
export function reportOn(database: Database, homework: Homework): Report {
	const {classId, dueDay, isWithdrawn} = homework;
	const progress = pupilsIn(database, classId)
		.map((pupil): Progress => {
			const standing = standingOf(database, homework, pupil);
			const word = standing.handedInAtMs === undefined ? 'overdue' : 'late';
			const lateness = !isWithdrawn && isLate(standing, dueDay, Date.now()) ? word : '';
			return {...standing, pupil, status: statusOf(standing), lateness};
		})
		.filter(({pupil, answered}) => answered > 0 || !isAfter(pupil.addedAtMs, dueDay));
	return {...homework, progress};
}

/** `12 finished, 3 begun, 2 not started, 1 late`. */
export function countsOf(progress: readonly Progress[]): string {
	const count = (word: string): number =>
		progress.filter(({status, lateness}) => word === status || word === lateness).length;
	const words = ['finished', 'begun', 'not started', ...(count('late') > 0 ? ['late'] : [])];
	return words.map(word => `${count(word)} ${word}`).join(', ');
}

/** A pupil's mark once it is handed in, or else how far they have got. */
export function markWords(
	{answered, right, marked, missesLeft, handedInAtMs}: Progress,
	{questionCount}: Homework,
): string {
	if (handedInAtMs !== undefined) return `${right}/${marked}${missesLeft > 0 ? `, ${missesLeft} to put right` : ''}`;
	return answered > 0 ? `${answered} of ${questionCount} answered` : '';
}
