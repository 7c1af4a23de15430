/** A card is a question as it is asked: typed, or with its choices in order. */
import type {Chance} from '../random/chance.js';
import {cleanLine} from '../text/clean.js';
import {wrongChoicesFor} from './borrowing.js';
import {isAboutSpelling, isRight} from './marking.js';
import type {Question, Way} from './question.js';

/** A question that has been dealt. With no `choices`, its answer is typed. */
export type Card = Readonly<{question: Question; choices?: readonly string[]}>;

/** What a player sees of a card, which is nothing about its answer. `number` counts from 1 within a game. */
export type Prompt = Readonly<{number: number; text: string; choices?: readonly string[]}>;

/** What a player gives: the text that they typed, or the place of their choice, from 0. */
export type Reply = string | number;

/** One marked answer. `given` is empty for a pass. */
export type Answer = Readonly<{question: Question; given: string; isRight: boolean}>;

const aboutWriting = /\b(capital letters?|capitali[sz](ed?|ation)|punctuat\w+)\b/i;
const longestTyped = {question: 140, answer: 32};

/** Whether a question is short, has a short answer and makes sense without choices. */
export function suitsTyping({question, answer, wrong, ask}: Question): boolean {
	if (ask) return ask === 'typed';
	// Marking forgives spelling, capitals and punctuation, so it cannot test them.
	if (wrong.length > 0 && (isAboutSpelling(question) || aboutWriting.test(question))) return false;
	return question.length <= longestTyped.question && answer.length <= longestTyped.answer;
}

/** Whether a question can be asked in this way. */
export function suits(question: Question, way: Way): boolean {
	return way === 'typed' ? suitsTyping(question) : question.ask !== 'typed';
}

/** Makes a card in the way that is preferred, or else in the way that the question allows. */
export function makeCard(question: Question, preferred: Way, pack: readonly Question[], chance: Chance): Card {
	if (preferred === 'typed' ? suitsTyping(question) : question.ask === 'typed') return {question};
	const wrong = wrongChoicesFor(question, pack, chance);
	return wrong.length > 0 ? {question, choices: chance.shuffle([question.answer, ...wrong])} : {question};
}

/** The side of a card that may be shown before it is answered. */
export function promptFor({question, choices}: Card, number: number): Prompt {
	return {number, text: question.question, choices};
}

/** Marks a reply. One that does not fit the card, such as a fourth choice of three, gives nothing. */
export function mark({question, choices}: Card, reply: Reply, pack: readonly Question[]): Answer | undefined {
	if (typeof reply === 'string') {
		return choices ? undefined : {question, given: cleanLine(reply), isRight: isRight(reply, question, pack)};
	}

	const given = choices?.[reply];
	return given === undefined ? undefined : {question, given, isRight: given === question.answer};
}

/** How many of some answers are right. */
export function countRight(answers: readonly Answer[]): number {
	return answers.filter(({isRight}) => isRight).length;
}

/** What stands for an answer when the time ran out. */
export function unanswered({question}: Card): Answer {
	return {question, given: '', isRight: false};
}
