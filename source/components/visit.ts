/** What every component may know of the terminal and the person at it. */
import {type Context, createContext, use} from 'react';
import type {Member} from '../matches/member.js';
import type {Venue} from '../matches/venue.js';
import type {Display} from '../terminal/display.js';
import type {Size} from '../terminal/terminal.js';
import type {Theme} from './theme.js';

/** One person's time at one terminal. */
export type Visit = Readonly<{
	display: Display;
	venue: Venue;
	member: Member;
	/** Whether this terminal is on the machine that runs the program, and so may open its files. */
	isLocal: boolean;
	quit(): void;
}>;

/** The room to draw in, and how to draw. */
export type Stage = Size & Readonly<{theme: Theme; display: Display}>;

/** Provided once the person is known. */
export const VisitContext = createContext<Visit | undefined>(undefined);

/** Provided at the root. */
export const StageContext = createContext<Stage | undefined>(undefined);

/** False inside a screen that is covered, which keeps its state but takes no keys and says nothing. */
export const ActiveContext = createContext(true);

/** Reads a context that must have been provided. */
export function useProvided<Value>(context: Context<Value | undefined>): Value {
	const value = use(context);
	if (value === undefined) throw new Error('A component was drawn outside its provider.');
	return value;
}

/** The visit that this component belongs to. */
export const useVisit = (): Visit => useProvided(VisitContext);

/** The stage that this component is drawn on. */
export const useStage = (): Stage => useProvided(StageContext);
