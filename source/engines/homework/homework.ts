/**
 * Homework's rules: every question once, in order, and then the misses until each is right. It is no `Game`, since it
 * has no room: its state is the pupil's saved tries, so that any device can carry it on.
 */
import {
	type Answer,
	type Card,
	makeCardAsWritten,
	mark,
	type Prompt,
	promptFor,
	type Reply,
} from '../../questions/card.js';
import {nearMiss} from '../../questions/marking/near-misses.js';
import type {Question} from '../../questions/question.js';
import {Chance, seeded} from '../../random/chance.js';

/** One answer to the question with this id, as it is now marked. */
export type Try = Readonly<{id: string; given: string; isRight: boolean}>;

/** One pupil's homework. */
export type HomeworkState = Readonly<{
	/** Orders the choices, the same on every device. */
	seed: number;
	/** As they were set. */
	questions: readonly Question[];
	/** Those whose key the teacher has since corrected, by id. */
	corrected: ReadonlyMap<string, Question>;
	/** The ids of those that she has struck out. Each is asked once, in case she puts it back, and counts for nothing. */
	struck: ReadonlySet<string>;
	/** In order, so the first tries come first. */
	tries: readonly Try[];
}>;

/** A homework as it is shown. It has no `prompt` once it is over. A prompt's number counts tries, from 1. */
export type HomeworkView = Readonly<{
	/** `Question 3 of 13`, or `Another go`. */
	heading: string;
	prompt?: Prompt;
	/** The prompt's answer, while that is being explained. */
	answer?: Answer;
	total: number;
	/** How many questions need no more work. */
	doneCount: number;
	/** The first tries that count. */
	marks: readonly Try[];
	/** Once it is over, those that were wrong, to look back at. */
	missed?: readonly Readonly<{question: string; given: string; answer: string}>[];
}>;

/** The ids of the questions that have been missed and not put right, longest ago first. */
function missesIn({tries, struck}: HomeworkState): string[] {
	const misses = new Set<string>();
	const known = new Set(struck);
	for (const {id, isRight} of tries) {
		// A set keeps its order, so a question that is missed again goes to the back.
		misses.delete(id);
		if (isRight) known.add(id);
		if (!known.has(id)) misses.add(id);
	}

	return [...misses];
}

/** The question to ask now, unless the homework is over. */
export function nextQuestion(state: HomeworkState): Question | undefined {
	const [miss] = missesIn(state);
	return state.questions[state.tries.length] ?? state.questions.find(({id}) => id === miss);
}

/** The card of the try with this number. Its choices come in a new order each time round. */
function cardFor({seed, questions, corrected}: HomeworkState, question: Question, number: number): Card {
	return makeCardAsWritten(corrected.get(question.id) ?? question, questions, new Chance(seeded(seed + number)));
}

/** Marks a reply. One to any try but the next, as from a second device, gives nothing. */
export function markTry(state: HomeworkState, number: number, reply: Reply): Answer | undefined {
	const question = number === state.tries.length + 1 ? nextQuestion(state) : undefined;
	return question && mark(cardFor(state, question, number), reply, state.questions);
}

/** The wrong ones of some tries, each with its question and the key as it now stands. */
function missedIn({questions, corrected}: HomeworkState, tries: readonly Try[]): HomeworkView['missed'] {
	return tries.flatMap(({id, given, isRight}) => {
		const asked = corrected.get(id) ?? questions.find(each => each.id === id);
		return asked && !isRight ? {question: asked.question, given, answer: asked.answer} : [];
	});
}

/** What the pupil sees: the try that is being `explained` if there is one, or else the next question. */
export function viewHomework(state: HomeworkState, explained?: number): HomeworkView {
	const {questions, tries, struck} = state;
	const total = questions.length;
	const firstTries = tries.slice(0, total);
	const missCount = missesIn(state).length;
	const counts = {total, doneCount: firstTries.length - missCount, marks: firstTries.filter(({id}) => !struck.has(id))};

	const tried = explained === undefined ? undefined : tries[explained - 1];
	const question = tried ? questions.find(({id}) => id === tried.id) : nextQuestion(state);
	if (!question) return {...counts, heading: 'Finished', missed: missedIn(state, counts.marks)};
	const number = (tried && explained) || tries.length + 1;
	const card = cardFor(state, question, number);
	const heading = number <= total ? `Question ${number} of ${total}` : 'Another go';
	const hint = tried && !tried.isRight && !card.choices ? nearMiss(tried.given, card.question) : undefined;
	const answer = tried && {question: card.question, given: tried.given, isRight: tried.isRight, hint};
	return {...counts, heading, prompt: promptFor(card, number), answer};
}
