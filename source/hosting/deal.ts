/** Draws and looks up all that a round needs from outside its room. */
import {randomInt} from 'node:crypto';
import {games} from '../engines/games.js';
import {isSelected} from '../questions/bank.js';
import type {Results} from '../results/results.js';
import type {Deal} from '../rooms/entry.js';
import type {Room} from '../rooms/room.js';
import {playersFor, seatedPlayers} from '../rooms/seats.js';
import {localDay} from '../text/days.js';

/** Deals the next round. A seeded game ignores what its players have seen before, so that its seed replays it exactly. */
export function dealRound(room: Room, results: Results): Deal {
	const {settings, round} = room;
	const {questions} = games[settings.game];
	const people = seatedPlayers(room);
	const players = playersFor(room, people);
	const missed = questions?.areMissed ? players.flatMap(player => results.reviewPile(player)) : [];
	const [student] = questions?.areScheduled ? players : [];
	const playedAtMs = Date.now();
	return {
		people,
		seed: settings.seed === undefined ? randomInt(2 ** 32) : settings.seed + (round?.number ?? 0),
		seen: questions && settings.seed === undefined ? results.seenBy(players) : [],
		pile: missed.filter(question => isSelected(question, settings)),
		schedule: student && {today: localDay(playedAtMs), ...results.schedules.of(student)},
		playedAtMs,
	};
}
