/** What a student can do. Each move about a card names it, so that a doubled key cannot grade the next. */
import * as v from 'valibot';
import {answer, wholeNumber} from '../moves.js';

/** An answer, a grade, or another step. `stop` ends the sitting early. */
export const studyMove = v.variant('type', [
	answer,
	v.strictObject({type: v.literal('grade'), number: wholeNumber, grade: v.picklist([1, 2, 3, 4])}),
	v.strictObject({type: v.picklist(['turn-over', 'was-right', 'next-card']), number: wholeNumber}),
	v.strictObject({type: v.literal('stop')}),
]);
export type StudyMove = v.InferOutput<typeof studyMove>;
