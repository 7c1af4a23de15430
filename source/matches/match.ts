/** Runs one engine in real time. */
import type {Action, BaseView, Engine, GameEvent, Timed, Viewer} from '../engines/engine.js';

/** Who is told of a match's changes. */
export type Audience = Readonly<{
	/** Hears each event before any screen can show it. */
	hear(event: GameEvent): void;
	/** A deadline changed the state, with nobody pressing a key. */
	changed(): void;
	failed(error: unknown): void;
}>;

/** A game in progress. */
export type Match<View extends BaseView> = {
	/** The match's clock in milliseconds. It never goes back, and stands still during a pause. */
	now(): number;
	isPaused(): boolean;
	/** Applies an action, unless the match is paused. */
	dispatch(action: Action): void;
	pause(): void;
	resume(): void;
	view(viewer: Viewer): View;
	dealt(): readonly string[];
	/** Ends the match for good, so that no timer of its fires in a later game. */
	stop(): void;
};

/** Sets a game up and starts its clock. */
export function startMatch<Options, State, View extends BaseView>(
	engine: Engine<Options, State, View>,
	options: Options,
	audience: Audience,
): Match<View> {
	let state = engine.setup(options);
	let zeroMs = performance.now();
	let pausedAtMs: number | undefined;
	let timer: NodeJS.Timeout | undefined;
	let isStopped = false;

	const now = (): number => pausedAtMs ?? performance.now() - zeroMs;

	function apply(action: Timed): boolean {
		const before = state;
		const step = engine.reduce(state, action);
		state = step.state;
		for (const event of step.events) audience.hear(event);
		return state !== before;
	}

	/** Applies each deadline that has passed, at its own time, and then the action. So a key never races the clock. */
	function advance(action?: Action): void {
		const at = now();
		for (let due = engine.deadline(state); due !== undefined && due <= at; due = engine.deadline(state)) {
			if (!apply({type: 'time', at: due})) throw new Error('A deadline passed and nothing changed.');
		}

		if (action) apply({...action, at});
		clearTimeout(timer);
		const next = engine.deadline(state);
		if (next !== undefined) timer = setTimeout(onDeadline, Math.ceil(next - at));
	}

	function onDeadline(): void {
		try {
			advance();
			audience.changed();
		} catch (error) {
			audience.failed(error);
		}
	}

	const isRunning = (): boolean => !isStopped && pausedAtMs === undefined;
	advance();

	return {
		now,
		isPaused: () => pausedAtMs !== undefined,
		dispatch(action) {
			if (isRunning()) advance(action);
		},
		pause() {
			if (!isRunning()) return;
			advance();
			clearTimeout(timer);
			if (!engine.view(state, 'watcher').isOver) pausedAtMs = now();
		},
		resume() {
			if (isStopped || pausedAtMs === undefined) return;
			zeroMs = performance.now() - pausedAtMs;
			pausedAtMs = undefined;
			advance({type: 'resume'});
		},
		view: viewer => engine.view(state, viewer),
		dealt: () => engine.dealt(state),
		stop() {
			isStopped = true;
			clearTimeout(timer);
		},
	};
}
