/** What the teacher and a pupil each see of a lesson, beyond what every room shows. */

import type {WatcherView} from '../engines/class/view.js';
import type {Standing} from '../engines/standings.js';

/** How to get into a lesson that has a server to itself. */
export type Invitation = Readonly<{
	/** The line to type, in the pieces that it may be broken into. */
	line: readonly string[];
	/** Whatever else a pupil or the teacher must know to get in. */
	notes: readonly string[];
	/** The host key's, as ssh shows it the first time. */
	fingerprint: string;
}>;

/** A round as the projector shows it. It names only the leaders. */
export type ProjectedRound = Omit<WatcherView, 'money' | 'dueMs'> &
	Readonly<{
		pupilCount: number;
		leaders: readonly Standing[];
		/** What each pupil built, if they all built the same. */
		allBuilt?: number;
		classTotal: number;
		lastClassTotal?: number;
	}>;

/** The lesson on the projector. */
export type TeacherLesson = Readonly<{
	role: 'teacher';
	invitation?: Invitation;
	isLocked: boolean;
	/** The ids of those who get half as much time again. */
	extraTime: readonly number[];
	/** The round being played, or the last one. */
	round?: ProjectedRound;
	/** The leaders over all rounds, between rounds. */
	overall: readonly Standing[];
}>;

/** A pupil's own standing, and how many it is among. */
export type OwnStanding = Standing & Readonly<{among: number}>;

/** The lesson on one pupil's screen. It says nothing of anyone else. */
export type PupilLesson = Readonly<{
	role: 'pupil';
	name: string;
	hasExtraTime: boolean;
	isRoundOn: boolean;
	/** Between rounds, their standing in the last one and in all of them, if they have played. */
	inRound?: OwnStanding;
	overall?: OwnStanding;
}>;

/** A lesson, as one member sees it. */
export type LessonView = TeacherLesson | PupilLesson;
