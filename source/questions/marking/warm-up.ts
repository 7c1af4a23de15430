/** Makes large packs ready to be marked, so that no player's answer waits. */
import {mark} from '../card.js';
import {makeQuestion, type Question} from '../question.js';
import {indexMore} from './pack-index.js';

/** A smaller pack is indexed in a few milliseconds when it is first needed. */
const fewestQuestions = 1000;
const questionsPerStep = 2000;

/** A question, its key and a miss, for each part of the marker. */
const samples = [
	['Which gas is it?', 'Sulphur dioxide', 'sulphur dioxode gas'],
	['Who said “so”?', 'Dr Zoë J. Smith', 'Sir Smithe'],
	['Who said so?', 'Smith', 'Zoe Smyth'],
	['French for "the pupil"', 'l’élève (m) / écolier/ère', 'le eleve'],
	['Spanish for "the key"', 'la llave', 'el llavé'],
	['What does "gehen" mean?', '(to) walk, to go/run', 'walks or goes'],
	['Name the two rivers', 'River Po and Tiber', 'Tibre, Arno'],
	['How many cm² is ½ of it?', '1,200 cm²', 'x = 12 1/2 m'],
	['What is 1/3 of 90%?', '30%', '30 m'],
	['When was it?', '4 May 1900', 'in 5/5/1900'],
	['Give the formula', 'Fe(OH)₂', 'fe(oh)3'],
	['Name the salt', 'tin(II) oxide', 'Tin (IV) oxide'],
	['Who wrote Věž?', 'Jiří Čech', 'Jiri'],
	['Write 6/8 in its simplest form', '3/4', '6/8'],
	['Write 21 in words', 'twenty-one', '21'],
	['What is half of £5?', '2.50', 'a half'],
	['Expand it', '2(x + 1)', '1 + 2x'],
] as const;

let hasRun = false;

/**
 * Indexes the large packs, a few milliseconds at each step. It also runs the marker, once for the process, since a regular
 * expression is compiled on its first two uses.
 */
export function* warmUp(packs: readonly (readonly Question[])[]): Generator<void> {
	const large = packs.filter(pack => pack.length >= fewestQuestions);
	for (const pack of large) {
		do yield;
		while (indexMore(pack, questionsPerStep));
	}

	if (large.length === 0 || hasRun) return;
	hasRun = true;
	for (const [wording, answer, typed] of [...samples, ...samples]) {
		yield;
		mark({question: makeQuestion({question: wording, answer})}, typed, large[0] ?? []);
	}
}
