/**
 * Runs a round's game: its actions, its deadlines and its pauses. A replay does this for every answer of a lesson, so no
 * object here starts with a spread and then gains keys, which is ten times slower in Node 20.
 */
import * as v from 'valibot';
import type {Action, GameEvent, LessonAction, Seat, Step} from '../engines/game.js';
import {type GameMove, games} from '../engines/games.js';
import {noteAccepted} from './accepted.js';
import {type Emit, ignored, type Refusal, seenByAll} from './entry.js';
import {clockAt, isPaused, isPlaying, type PersonId, type Room, type Round, withRound} from './room.js';
import {missingSeats, seatsOf} from './seats.js';
import type {Settings} from './settings.js';
import {bankMoney, settleStandings} from './totals.js';

/** A game's state, with what the room needs to know of it. */
export function statusOf({game}: Settings, state: unknown): Pick<Round, 'state' | 'dueMs' | 'turn' | 'isOver'> {
	const {turn, isOver} = games[game].view(state, 'watcher');
	return {state, turn, isOver, dueMs: games[game].deadline(state)};
}

/** Passes a game's event on. When a clock runs out, the host too may have been typing for that seat. */
function report(room: Room, round: Round, event: GameEvent, emit: Emit): void {
	if (event.type === 'accepted') return;
	if (event.type !== 'time-up') emit({type: 'scored', event});
	else if (event.seat === undefined) emit({type: 'time-up', people: [...room.people.keys()]});
	else {
		const standIn = seatsOf(room, room.host).includes(event.seat) ? [room.host] : [];
		emit({type: 'time-up', people: [round.owners[event.seat] ?? room.host, ...standIn]});
	}
}

/** Takes in a step of the round's game. It gives back the very same room if the game ignored the action. */
function take(room: Room, round: Round, {state, events, onlyFor}: Step<unknown>, emit: Emit): Room {
	if (state === round.state) return room;

	for (const event of events) report(room, round, event, emit);
	emit(onlyFor ? {type: 'changed', people: onlyFor.flatMap(seat => round.owners[seat] ?? [])} : seenByAll);
	const status = statusOf(round.settings, state);
	const borrowed = status.turn === round.borrowed ? round.borrowed : undefined;
	const next = bankMoney(withRound(room, {borrowed, ...status}), events);
	return settleStandings({...next, accepted: noteAccepted(room.accepted, events)}, emit);
}

/** Hands an action to the game. */
export function act(room: Room, action: Action<GameMove>, emit: Emit, at = clockAt(room, room.atMs)): Room {
	const {round} = room;
	return round ? take(room, round, games[round.settings.game].reduce(round.state, {at, ...action}), emit) : room;
}

/** Hands a lesson's game one of the actions that only it has. */
export function actInLesson(room: Room, action: LessonAction<unknown>, emit: Emit): Room {
	const {round} = room;
	const step =
		round && games[round.settings.game].lesson?.reduce(round.state, {at: clockAt(room, room.atMs), ...action});
	return step ? take(room, round, step, emit) : room;
}

/** Tells a paced game whom not to wait for. A pause keeps that back, or a restart would close the question that is up. */
export function tellWhoIsAway(room: Room, emit: Emit): Room {
	const isPaced = room.round && games[room.round.settings.game].lesson?.isPaced;
	if (!isPaced || !isPlaying(room) || isPaused(room)) return room;
	return actInLesson(room, {type: 'away', seats: missingSeats(room)}, emit);
}

/** Moves the room on to a time, applying each deadline on the way at its own time. So a key never races the clock. */
export function passTime(before: Room, atMs: number, emit: Emit): Room {
	let room: Room = {...before, atMs};
	while (room.round?.dueMs !== undefined && room.round.dueMs <= clockAt(room, atMs)) {
		const next = act(room, {type: 'time'}, emit, room.round.dueMs);
		if (next === room) throw new Error('A deadline passed and nothing changed.');
		room = next;
	}

	return room;
}

/** Stops the clock for everyone, or starts it again. */
export function setPaused(room: Room, isToPause: boolean, emit: Emit): Room {
	if (!isPlaying(room) || isPaused(room) === isToPause) return room;
	emit(seenByAll);
	const shownMs = clockAt(room, room.atMs);
	if (isToPause) return withRound(room, {clock: {shownMs}});
	return tellWhoIsAway(act(withRound(room, {clock: {shownMs, sinceMs: room.atMs}}), {type: 'resume'}, emit), emit);
}

/** Makes a move for one of a person's seats, if it is one of this game's and is meant for this round. */
export function makeMove(
	room: Room,
	person: PersonId,
	{round: number, seat, move}: Readonly<{round: number; seat: Seat; move: unknown}>,
	emit: Emit,
): Room | Refusal {
	if (
		room.round?.number !== number ||
		room.round.isAbandoned ||
		isPaused(room) ||
		!seatsOf(room, person).includes(seat)
	)
		return ignored;
	const parsed = v.safeParse(games[room.round.settings.game].move, move);
	return parsed.success ? act(room, Object.assign(parsed.output, {seat}), emit) : ignored;
}

/** Lets the host play or skip the turn that is awaited. */
export function takeTurn(room: Room, how: 'play' | 'skip', emit: Emit): Room {
	const seat = room.round?.turn;
	if (seat === undefined) return room;
	const resumed = setPaused(withRound(room, {borrowed: seat}), false, emit);
	return how === 'skip' ? act(resumed, {type: 'skip', seat}, emit) : resumed;
}

/** Gives up the game that is being played, so that a party can pick another. */
export function abandon(room: Room): Room {
	return isPlaying(room) ? withRound(room, {isAbandoned: true, isOver: true, dueMs: undefined, turn: undefined}) : room;
}
