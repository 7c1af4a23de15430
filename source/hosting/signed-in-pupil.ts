/**
 * A pupil who has signed in on one device. Each view is read from the tables, and each answer is marked and saved under
 * their write lock. So two devices, or two servers, agree, and what is shown as taken has been saved.
 */

import * as v from 'valibot';
import {type PupilControls, pupilControls} from '../engines/homework/controls.js';
import {markTry, viewHomework} from '../engines/homework/homework.js';
import {isOwed, latenessOf} from '../engines/homework/lateness.js';
import {type PupilView, pupilCommand, type Task, taskFor} from '../engines/homework/to-do.js';
import type {Reply} from '../questions/card.js';
import type {Question} from '../questions/question.js';
import {type Pupil, pupilWithCode} from '../results/classes.js';
import {type Homework, homeworkOf, homeworkWithCode} from '../results/homework.js';
import {addTry, questionsOf, standingOf, stateOf} from '../results/homework-tries.js';
import type {Results} from '../results/results.js';
import type {Database} from '../results/sqlite.js';
import {Problem} from '../text/problem.js';

/** The homework that a device has open, and the number of the try whose answer it is showing. */
export type Position = Readonly<{code?: string; explained?: number}>;

/** The list shows this many that are finished. */
const mostDone = 10;

const notTheirs = 'That homework is not on your list. It may have been withdrawn, or set for another class.';
const signedOut = 'Your code has been changed. Ask your teacher for the new one.';

/** What is to do, the soonest due first, and then the latest that are done. */
function tasksOf(database: Database, pupil: Pupil): Task[] {
	const tasks = homeworkOf(database, pupil.classId)
		.filter(homework => isOwed(homework, pupil))
		.map(homework => {
			const standing = standingOf(database, homework, pupil);
			return taskFor(homework, standing, latenessOf(homework, pupil, standing, Date.now()));
		});
	const done = tasks.filter(({isDone}) => isDone);
	return [...tasks.filter(({isDone}) => !isDone), ...done.slice(-mostDone).reverse()];
}

/** Gives one pupil's own work, and nothing else. */
export class SignedInPupil {
	position: Position = {};
	readonly #results: Results;
	readonly #code: string;
	#parsed: Readonly<{id: number; questions: readonly Question[]}> | undefined;

	constructor(results: Results, {code = ''}: Pupil) {
		this.#results = results;
		this.#code = code;
	}

	/** What they see now. Throws a `Problem` if they can see nothing more. */
	view(): PupilView {
		const view = this.#results.read((database): PupilView | string => {
			const {pupil, homework} = this.#find(database, this.position.code);
			if (!pupil) return signedOut;
			if (!homework) return {name: pupil.name, tasks: tasksOf(database, pupil)};
			const {code, title} = homework;
			const state = stateOf(database, homework, pupil, this.#questionsOf(database, homework));
			const isLate = latenessOf(homework, pupil, standingOf(database, homework, pupil), Date.now()) === 'late';
			return {name: pupil.name, homework: {...viewHomework(state, this.position.explained), code, title, isLate}};
		});
		if (typeof view === 'object') return view;
		throw new Problem(view ?? 'Your homework cannot be read just now. Try again later, or tell your teacher.');
	}

	/** The same, as a phone shows it. */
	onPhone(): Readonly<{title: string; name: string; controls: PupilControls}> {
		const view = this.view();
		return {
			title: 'homework' in view ? view.homework.title : 'Homework',
			name: view.name,
			controls: pupilControls(view),
		};
	}

	/** Does what was sent, or gives the reason why not. The view may have changed either way. */
	send(sent: unknown): string | undefined {
		const {success, output: command} = v.safeParse(pupilCommand, sent);
		if (!success) return 'That was not understood.';
		if (command.type === 'list') return this.#moveTo({});
		const {code} = command;
		if (command.type === 'move' && command.move.type === 'answer')
			return this.#answer(code, command.move.number, command.move.reply);
		const homework = this.#results.read(database => this.#find(database, code).homework);
		this.#moveTo({code: homework?.code});
		return homework ? undefined : notTheirs;
	}

	#moveTo(position: Position): undefined {
		this.position = position;
	}

	#answer(code: string, number: number, reply: Reply): string | undefined {
		const outcome = this.#results.attempt((database): Readonly<{position: Position; refused?: string}> => {
			const {pupil, homework} = this.#find(database, code);
			if (!pupil || !homework) return {position: {}, refused: notTheirs};
			const state = stateOf(database, homework, pupil, this.#questionsOf(database, homework));
			const answer = markTry(state, number, reply);
			if (answer) {
				addTry(database, homework, pupil, state, answer);
				return {position: {code, explained: number}};
			}

			const isOld = number <= state.tries.length;
			const refused = isOld ? 'You have already answered that one, perhaps on another device.' : 'That did not count.';
			return {position: {code}, refused};
		});
		if (!outcome) return 'Your answer could not be saved, so it has not counted. Try again, or tell your teacher.';
		// If saving had failed before, this lets the server say that it works again.
		this.#results.retry();
		this.#moveTo(outcome.position);
		return outcome.refused;
	}

	/** The pupil, while their code holds, and the homework with a code, if it is theirs to do. */
	#find(database: Database, code: string | undefined): Readonly<{pupil?: Pupil; homework?: Homework}> {
		const pupil = pupilWithCode(database, this.#code);
		const homework = code === undefined ? undefined : homeworkWithCode(database, code);
		return homework && !homework.isWithdrawn && homework.classId === pupil?.classId ? {pupil, homework} : {pupil};
	}

	/** The marker keeps what it learns of a list of questions, so it is given the same list each time. */
	#questionsOf(database: Database, homework: Homework): readonly Question[] {
		if (this.#parsed?.id !== homework.id) this.#parsed = {id: homework.id, questions: questionsOf(database, homework)};
		return this.#parsed.questions;
	}
}
