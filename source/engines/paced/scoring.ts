/** What a game adds to the paced question: a board that follows from the marks, and how it ends. */
import {type GameEvent, type Outcome, type Seat, type Step, step} from '../game.js';
import type {PacedAction} from './moves.js';
import {reducePaced} from './paced.js';
import {isTakingPart} from './roster.js';
import {moneyOf, type Paced} from './state.js';

/** A paced game. Its board is worked out once for each change, so that no pupil's view has to. */
export type Scored<Board> = Readonly<{paced: Paced; board: Board}>;

/** One game's rules. The board comes from all the marks afresh, so an accepted answer needs no rule of its own. */
export type Scoring<Board> = Readonly<{
	score(paced: Paced, before: Board): Board;
	/** Whether someone has won, with questions still to come. */
	isDecided(board: Board): boolean;
	ending(state: Scored<Board>, seat: Seat): Readonly<{outcome: Outcome; money?: number}>;
}>;

/** Ends the game for whoever has just gone, who keeps their money, or for everyone who stayed to the end. */
function endings<Board>(before: Paced, state: Scored<Board>, {ending}: Scoring<Board>): GameEvent[] {
	const {pupils, phase} = state.paced;
	if (before.phase === 'over') return [];
	return before.pupils.flatMap((pupil, seat): GameEvent[] => {
		if (!isTakingPart(pupil)) return [];
		if (pupils[seat]?.hasGone) return [{type: 'ended', seat, outcome: 'finished', money: moneyOf(before, seat)}];
		return phase === 'over' ? [{type: 'ended', seat, ...ending(state, seat)}] : [];
	});
}

/** Applies one action. What only one pupil can see, such as their answer going in, leaves the board as it is. */
export function reduceScored<Board>(
	state: Scored<Board>,
	action: PacedAction,
	scoring: Scoring<Board>,
): Step<Scored<Board>> {
	const {state: paced, events, onlyFor} = reducePaced(state.paced, action, scoring.isDecided(state.board));
	if (paced === state.paced) return step(state);
	if (onlyFor) return {state: {...state, paced}, events, onlyFor};
	const next = {paced, board: scoring.score(paced, state.board)};
	return {state: next, events: [...events, ...endings(state.paced, next, scoring)]};
}
