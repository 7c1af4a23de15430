/** What a signed-in pupil's phone shows. */
import type {Controls} from '../controls.js';
import type {QuizMove} from '../moves.js';
import {answering, buttons, noInput, verdictOn, withMoves} from '../quiz-controls.js';
import {
	endingWords,
	listWords,
	type OpenHomework,
	type PupilCommand,
	type PupilView,
	rightIn,
	type Task,
} from './to-do.js';

/** What is to do, to be pressed, and under it what has been done. */
function listControls(name: string, tasks: readonly Task[]): Controls<PupilCommand> {
	const toDo = tasks
		.filter(({isDone}) => !isDone)
		.map(({title, detail, command}) => ({label: title, detail, move: command}));
	return {
		heading: `Hello, ${name}`,
		text: listWords(tasks),
		input: toDo.length > 0 ? buttons(...toDo) : noInput,
		items: tasks.filter(({isDone}) => isDone).map(({title, detail}) => ({label: title, text: detail})),
	};
}

/** A question, its answer and why, or the mark. */
function homeworkControls(homework: OpenHomework): Controls<PupilCommand> {
	const {code, heading, prompt, answer, marks, doneCount, total} = homework;
	const wrap = (move: QuizMove): PupilCommand => ({type: 'move', code, move});
	if (!prompt) {
		const right = rightIn(homework);
		return {
			heading,
			banner: {text: `${right} / ${marks.length}`, mood: right === marks.length ? 'won' : 'plain'},
			text: endingWords(homework),
			input: buttons({label: 'Back to your list', move: {type: 'list'}}),
		};
	}

	const shown = {heading, text: prompt.text, progress: {at: doneCount, of: total}};
	if (!answer) return {...shown, input: withMoves(answering(prompt, true), wrap)};
	return {
		...shown,
		verdict: verdictOn(answer, prompt.number),
		input: buttons<PupilCommand>(
			{label: doneCount < total ? 'Next question' : 'See your mark', move: wrap({type: 'go-on'})},
			{label: 'Stop for now', detail: 'Your answers are saved', move: {type: 'list'}},
		),
	};
}

/** The list, or the homework that is open. */
export function pupilControls(view: PupilView): Controls<PupilCommand> {
	return 'homework' in view ? homeworkControls(view.homework) : listControls(view.name, view.tasks);
}
