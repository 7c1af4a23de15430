/** Works out whether someone who has just connected already has a place in a room, and which. */
import {isLesson, type PersonId, type PlayerIdentity, type Room} from '../rooms/room.js';
import {folded} from '../text/clean.js';
import {isSameName} from '../text/names.js';
import {Problem} from '../text/problem.js';
import type {Client, Device} from './client.js';

/** Which places a connection may take back. */
export type Claim = Readonly<{
	wants(room: Room): boolean;
	/** Asks a pupil which of these names was theirs. It gives nothing if none was. */
	askWhich(names: readonly string[]): Promise<string | undefined>;
}>;

/** A connection that stays silent this long when pinged is taken for dead. */
const silenceMs = 2000;

/** Those who are called, or signed in as, this name. A phone's seat, or one that a code took, counts only if the host has opened it. First come those still called it, the latest to play first. */
function namesakesOf({name}: PlayerIdentity, seated: readonly Client[]): Client[] {
	const isCalled = (other: PlayerIdentity): boolean => isSameName(other.name, name);
	return seated
		.filter(({proof, person}) => !(proof || person?.hasGivenCode) || person?.isOpenToName)
		.filter(client => isCalled(client) || isCalled(client.signedInAs))
		.sort((one, other) => Number(isCalled(other)) - Number(isCalled(one)) || other.lastKeyAtMs - one.lastKeyAtMs);
}

/** Pings the clients who have no key, and gives the connections that do not answer. */
async function silentAmong(clients: readonly Client[]): Promise<Device[]> {
	const devices = clients.flatMap(({device, signedInAs, proof}) =>
		device && !signedInAs.key && !proof ? [device] : [],
	);
	const answers = await Promise.all(devices.map(device => device.ping(silenceMs)));
	return devices.filter((_, index) => !answers[index]);
}

/**
 * Hands `seat` the client that someone was, if any, and the names that living namesakes have. It is called straight
 * after the last look, so that two who ask for one place cannot both be given it.
 */
export async function findReturning(
	identity: PlayerIdentity,
	seated: () => Client[],
	{wants, askWhich}: Claim,
	seat: (returning: Client | undefined, taken: string[]) => Client,
): Promise<Client> {
	// Everything is looked up afresh after each wait, in which a place may have been taken or its game closed.
	const namesakes = (): Client[] => namesakesOf(identity, seated());
	const claimed = (): Client[] =>
		namesakes().filter(({signedInAs, room}) => signedInAs.key === identity.key && room && wants(room.state));

	// A key proves who someone is. Without one, a connection that still answers keeps its place and its name.
	const isPlain = identity.key || (claimed().length > 0 && claimed().every(({device}) => !device));
	const silent = isPlain ? [] : await silentAmong(namesakes());
	const isLive = ({device, proof}: Client): boolean =>
		!identity.key && !proof && device !== undefined && !silent.includes(device);
	const vacant = (): Client[] => claimed().filter(client => !isLive(client));

	// Two pupils of one name cannot be told apart, and each has money of their own.
	const [likeliest] = vacant();
	const alike = vacant().filter(({room}) => room === likeliest?.room && room && isLesson(room.state));
	const chosen = alike.length > 1 ? await askWhich(alike.map(({name}) => name)) : undefined;
	const returning =
		alike.length > 1 ? vacant().find(client => alike.includes(client) && client.name === chosen) : likeliest;
	return seat(
		returning,
		namesakes()
			.filter(isLive)
			.map(({name}) => name),
	);
}

/**
 * The seat that a phone with no token takes by giving a name: one that the host has opened, or a terminal's that is
 * vacant and has no key. Throws a `Problem` if the name is a sleeping phone's, as its owner may be the one who asks.
 */
export function seatNamed(room: Room, name: string): PersonId | undefined {
	const wanted = folded(name);
	const person = [...room.people.values()].find(({foldedName}) => foldedName === wanted);
	if (!person || person.id === room.host || person.signedInAs.key) return undefined;
	if (person.isOpenToName || (person.isAway && !person.proof && !person.hasGivenCode)) return person.id;
	if (!person.isAway) return undefined;
	if (person.hasGivenCode)
		throw new Problem(`If you are ${person.name}, type your code. If not, give your whole name.`);
	throw new Problem(
		`${person.name} already has a seat. If that is you, ask the host to let you back in. If not, add an initial.`,
	);
}
