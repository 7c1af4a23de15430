/** Makes a large pack ready to be marked as it loads, so that no player's answer waits. */
import {isRight} from '../marking.js';
import {makeQuestion, type Question} from '../question.js';
import {nearMiss} from './near-misses.js';
import {indexOf} from './pack-index.js';

/** A smaller pack is indexed in a few milliseconds when it is first needed, which spares the program's start. */
const fewestQuestions = 1000;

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
	['Expand it', '2(x + 1)', '1 + 2x'],
] as const;

/** Indexes a pack. It also runs the marker, since a regular expression is compiled on its first two uses. */
export function warmUp(pack: readonly Question[]): void {
	if (pack.length < fewestQuestions) return;
	indexOf(pack);
	for (const [wording, answer, typed] of [...samples, ...samples]) {
		const question = makeQuestion({question: wording, answer});
		isRight(typed, question, pack);
		nearMiss(typed, question);
	}
}
