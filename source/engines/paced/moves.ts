/** What a teacher and her pupils can do in a paced game. */
import * as v from 'valibot';
import type {LessonAction, Timed} from '../game.js';
import {type answer, wholeNumber} from '../moves.js';

/** The teacher's moves. Each names its question, so that a late or doubled key is refused. */
export const teacherMove = v.variant('type', [
	/** Closes the question, leaves its reveal for the board, or leaves the board for the next question. */
	v.strictObject({type: v.picklist(['close', 'show-board', 'next']), number: wholeNumber}),
	/** Drops the question unmarked, or goes from the board back to the reveal. */
	v.strictObject({type: v.picklist(['skip-question', 'back']), number: wholeNumber}),
	v.strictObject({type: v.literal('accept'), number: wholeNumber, group: wholeNumber, isAccepted: v.boolean()}),
	v.strictObject({type: v.literal('move-pupil'), seat: wholeNumber, team: wholeNumber}),
]);
export type TeacherMove = v.InferOutput<typeof teacherMove>;

/** A pupil's one move. */
export type AnswerMove = v.InferOutput<typeof answer>;

/** Anything that can happen to a paced game. */
export type PacedAction<Move = AnswerMove> = Timed<Move> | (LessonAction<TeacherMove> & {at: number});
