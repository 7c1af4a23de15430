/** Who sits where, and whose keys move which seat. */
import type {Seat} from '../engines/game.js';
import {games} from '../engines/games.js';
import {distinctNames, isSameName} from '../text/names.js';
import {isLesson, isPresent, keyOf, type PersonId, type PlayerIdentity, type Room} from './room.js';
import {defaultName} from './settings.js';

/** Those at a party's keyboard are seated first. If the seats left are too few, whoever watched last time goes next. */
function partyGuests({settings, round}: Room, guests: readonly PersonId[]): PersonId[] {
	const free = Math.max(0, games[settings.game].seats.most - settings.names.length);
	const hasPlayed = (id: PersonId): number => Number(round?.seats.has(id) ?? false);
	const chosen = guests.toSorted((one, other) => hasPlayed(one) - hasPlayed(other)).slice(0, free);
	return guests.filter(id => chosen.includes(id));
}

/** The people who get a seat of their own in the next round. In a private game the seats are all the host's to play. */
export function seatedPlayers(room: Room): PersonId[] {
	if (!room.code) return [];
	// A phone locks itself while it waits in the lobby. Only a paced game could seat it once it wakes.
	const seatsSleepers = !games[room.settings.game].lesson?.isPaced;
	const present = [...room.people.values()].flatMap(({id, isAway, proof}) =>
		!isAway || (proof && seatsSleepers) ? id : [],
	);
	const guests = present.filter(id => id !== room.host);
	if (isLesson(room)) return guests;
	if (room.isParty) return partyGuests(room, guests);
	return present.slice(0, games[room.settings.game].seats.most);
}

/** Who is in each seat: the seated players or the names given at one keyboard, and then defaults. */
export function playersFor({people, host, settings, isParty}: Room, seated: readonly PersonId[]): PlayerIdentity[] {
	const {game} = settings;
	// A party has both: its guests, and then those at its keyboard.
	const names = isParty
		? [...seated.map(() => undefined), ...settings.names].slice(0, games[game].seats.most)
		: settings.names;
	const length = Math.max(seated.length, names.length, games[game].seats.fewest);
	const owners = seated.map(id => people.get(id));
	const hostPerson = people.get(host);
	const given = Array.from({length}, (_, seat) => owners[seat]?.name ?? names[seat] ?? defaultName(game, seat));
	return distinctNames(given).map((name, seat) => {
		const person = owners[seat] ?? (hostPerson && isSameName(name, hostPerson.name) ? hostPerson : undefined);
		return {name, key: person && keyOf(person)};
	});
}

/** The seats whose own players are away or gone. */
export function missingSeats(room: Room): Seat[] {
	return room.round?.owners.flatMap((id, seat) => (isPresent(room, id) ? [] : [seat])) ?? [];
}

/** The seats that someone may act for: their own first and, for a host who plays, any that would stall the game. */
export function seatsOf(room: Room, person: PersonId): Seat[] {
	const {round} = room;
	const own = round?.seats.get(person);
	const mine = own === undefined ? [] : [own];
	if (!round || person !== room.host || isLesson(room)) return mine;
	const missing = missingSeats(room);
	const isSpare = (seat: Seat): boolean =>
		seat >= round.owners.length || missing.includes(seat) || seat === round.borrowed;
	return [...mine, ...[...round.players.keys()].filter(seat => seat !== own && isSpare(seat))];
}
