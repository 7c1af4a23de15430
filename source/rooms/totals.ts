/** A lesson's money across its rounds. */
import type {GameEvent} from '../engines/game.js';
import {standingsById} from '../engines/standings.js';
import {folded} from '../text/clean.js';
import {type Emit, seenByAll} from './entry.js';
import {isLesson, isPlaying, type Room, withRound} from './room.js';

/** Adds what each seat ended with to its pupil's total, and to the round's. */
export function bankMoney(room: Room, events: readonly GameEvent[]): Room {
	const endings = events.filter(event => event.type === 'ended').filter(({money}) => money !== undefined);
	if (!room.round || endings.length === 0 || !isLesson(room)) return room;
	const totals = new Map(room.totals);
	let {total} = room.round;
	for (const {seat, money = 0} of endings) {
		const name = folded(room.round.players[seat]?.name ?? '');
		totals.set(name, (totals.get(name) ?? 0) + money);
		total += money;
	}

	return withRound({...room, totals}, {total});
}

/** Works out everyone's place between rounds, so that no pupil's view has to. */
export function settleStandings(room: Room, emit: Emit): Room {
	if (!isLesson(room) || isPlaying(room)) return room;
	const scores = [...room.people.values()].flatMap(({id, name, foldedName}) => {
		const money = room.totals.get(foldedName);
		return money === undefined || id === room.host ? [] : {id, name, money};
	});
	emit(seenByAll);
	return {...room, standings: standingsById(scores)};
}
