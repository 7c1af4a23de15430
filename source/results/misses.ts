/** Counts how often each question, and each maths skill, was missed. */
import {folded} from '../text/clean.js';
import type {SavedAnswer, SavedGame, SavedQuestion} from './reports.js';

/** The answers to one question, or to all that one skill generated. */
export type Tally = {
	question: SavedQuestion;
	asked: number;
	missed: number;
	/** How often each wrong answer was given, as it was typed. A pass is a miss, but not an answer. */
	wrong: Map<string, number>;
};

/** Most missed first. Of two missed as often, the one that was asked less is the harder. */
function hardestFirst(tallies: Map<string, Tally>): Tally[] {
	return [...tallies.values()].sort((first, second) => second.missed - first.missed || first.asked - second.asked);
}

/** Tallies written questions one by one, and generated ones by skill. */
export function tallyMisses(games: Iterable<[SavedGame, SavedAnswer[]]>): {questions: Tally[]; skills: Tally[]} {
	const questions = new Map<string, Tally>();
	const skills = new Map<string, Tally>();
	for (const [, answers] of games) {
		for (const {question, given, isRight} of answers) {
			const tallies = question.skill ? skills : questions;
			const name = question.skill || question.hash;
			let tally = tallies.get(name);
			if (!tally) {
				tally = {question, asked: 0, missed: 0, wrong: new Map()};
				tallies.set(name, tally);
			}

			tally.asked++;
			if (isRight) continue;
			tally.missed++;
			if (given && !question.skill) tally.wrong.set(given, (tally.wrong.get(given) ?? 0) + 1);
		}
	}

	return {questions: hardestFirst(questions), skills: hardestFirst(skills)};
}

/** The wrong answer that was given most, in any case, as it was first typed. Of equals, the first to be given. */
export function commonestWrong({wrong}: Tally): {given: string; count: number} | undefined {
	const merged = new Map<string, {given: string; count: number}>();
	for (const [given, count] of wrong) {
		const caseless = folded(given);
		const entry = merged.get(caseless) ?? {given, count: 0};
		entry.count += count;
		merged.set(caseless, entry);
	}

	return [...merged.values()].sort((first, second) => second.count - first.count)[0];
}
