/** What the browser keeps from one load of the page to the next. Where storage is forbidden, it lasts until a reload. */
import type {Offered} from './messages.js';

/** A command that has not been acknowledged. `situation` is what the screen asked when it was made. */
export type Unanswered = Readonly<{serial: number; command: Offered; situation: string}>;

/** The token that holds the seat, and any command that is on its way. */
export type Memory = Readonly<{token?: string; unanswered?: Unanswered}>;

/** Servers under different paths of one site keep their seats apart. */
const key = `homestretch ${new URL('.', location.href).pathname}`;
let kept: Memory = {};

/** What is kept now, which another tab may have changed. */
export function recall(): Memory {
	try {
		return JSON.parse(localStorage.getItem(key) ?? '') ?? kept;
	} catch {
		return kept;
	}
}

/** Replaces what is kept. */
export function remember(memory: Memory): void {
	kept = memory;
	try {
		localStorage.setItem(key, JSON.stringify(memory));
	} catch {}
}
