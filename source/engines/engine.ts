/** What every game's engine is: pure functions from a state and an action to the next state. */
import type {Bank} from '../questions/bank.js';
import type {Answer, Reply} from '../questions/card.js';

/** A player's place in a game, from 0. */
export type Seat = number;

/** Who is looking at a game. */
export type Viewer = Seat | 'watcher';

/** The three places that a contestant can start from. */
export type OfferName = 'higher' | 'stay' | 'lower';

/** Something that a player does. */
export type Move =
	| {type: 'roll'}
	/** Starts a clock, skips a reveal, or leaves a screen that has been read. */
	| {type: 'go-on'}
	/** Names the question that it answers, so that a late or doubled key is refused. */
	| {type: 'answer'; number: number; reply: Reply}
	| {type: 'take-offer'; offer: OfferName}
	/** Picks a Chaser, a pack or a finalist in the Full Show, by its place in the view's list. */
	| {type: 'pick-chaser' | 'pick-pack' | 'pick-finalist'; index: number}
	/** Claims the question with this number, in a room's Final Chase. */
	| {type: 'buzz'; number: number}
	/** Gives up the turn of a player who is missing. */
	| {type: 'skip'};

/** A player's move, a deadline passing, or play resuming after a pause. */
export type Action = (Move & {seat: Seat}) | {type: 'time'} | {type: 'resume'};

/** An action with the time on the match's clock, in milliseconds. That clock stands still during a pause. */
export type Timed = Action & {at: number};

/** How a game ended for one seat. */
export type Outcome = 'won' | 'lost' | 'caught' | 'finished';

/** Something that happened, for whoever keeps results or guards the keys. */
export type GameEvent =
	| {type: 'marked'; seat: Seat; answer: Answer}
	/** A timed round stopped, perhaps while this seat (or, with none, anyone) was still typing. */
	| {type: 'time-up'; seat?: Seat}
	| {type: 'ended'; seat: Seat; outcome: Outcome; money?: number};

/** The state after an action, and what happened on the way. */
export type Step<State> = Readonly<{state: State; events: readonly GameEvent[]}>;

/** What every view says. */
export type BaseView = Readonly<{
	/** The seat that the game is waiting for, if there is just one. */
	turn?: Seat;
	isOver: boolean;
}>;

/** What every quiz is set up with. `seen` holds the ids of questions to ask last, longest ago first. */
export type QuizOptions = Readonly<{bank: Bank; seed: number; seen?: readonly string[]}>;

/** Holds every rule of one game. */
export type Engine<Options, State, View extends BaseView> = {
	setup(options: Options): State;
	/** Ignores a move that is not allowed now, by giving back the very state that it was given. */
	reduce(state: State, action: Timed): Step<State>;
	/** When the next `time` action is due, if one is. */
	deadline(state: State): number | undefined;
	/** The state without its secrets, such as the answer to an open question. */
	view(state: State, viewer: Viewer): View;
	/** The ids of the questions dealt so far, so that the next game can bring new ones. */
	dealt(state: State): readonly string[];
};

/** A step to a state, with what happened. With the state as it was, it is the step for an ignored action. */
export function step<State>(state: State, ...events: readonly GameEvent[]): Step<State> {
	return {state, events};
}

/** Ends a game that one seat wins and the others lose. */
export function wonBy(winner: Seat, seats: number): GameEvent[] {
	return Array.from({length: seats}, (_, seat) => ({type: 'ended', seat, outcome: seat === winner ? 'won' : 'lost'}));
}
