/** What a server costs when nothing is happening: on still screens, and after everyone has gone. */
import {once} from 'node:events';
import {setTimeout as delay} from 'node:timers/promises';
import {printTable, shown} from './figures.js';
import {arrive, dismiss, type Guest, gather} from './guests.js';
import {climbOurLadder} from './ladder.js';
import {type Bench, insidesOf, withOurs} from './servers.js';

/** Long enough to take in one keepalive. */
const stillMs = 16_000;
/** Long enough for any animation to end, and any closing socket to go. */
const settlingMs = 3000;

async function openMenu(port: number, name: string): Promise<Guest> {
	const guest = await arrive(port, name);
	await guest.sees(/Quit/);
	return guest;
}

/** Leaves 100 connections on the ladder and 100 at the menu. */
export function still(bench: Bench) {
	return withOurs(bench, {isWatched: true}, async server => {
		const guests = await gather(100, name => climbOurLadder(server.port, name));
		guests.push(...(await gather(100, name => openMenu(server.port, name), guests.length)));
		await delay(settlingMs);

		let bytes = 0;
		const count = (chunk: Buffer) => {
			bytes += chunk.length;
		};
		for (const {channel} of guests) channel.on('data', count);
		const wireBytes = () => guests.reduce((sum, {socket}) => sum + socket.bytesRead, 0);
		const before = {...(await insidesOf(server)), wireBytes: wireBytes(), processorMs: server.processorMs()};
		await delay(stillMs);
		const processorMs = server.processorMs() - before.processorMs;
		const timersFired = (await insidesOf(server)).timersFired - before.timersFired;

		printTable(`${guests.length} connections on still screens for ${stillMs / 1000} s`, [
			['Measure', 'Homestretch'],
			['Bytes drawn', shown(bytes)],
			['Timers fired, besides keepalives', shown(timersFired)],
			['Keepalive bytes a connection', shown((wireBytes() - before.wireBytes) / guests.length)],
			['Server CPU, as a share of a core', shown((processorMs / stillMs) * 100, '%')],
		]);
		dismiss(guests);
	});
}

/** Has a thousand people climb the ladder and quit, after 200 who warm the server up. */
export function churn(bench: Bench) {
	return withOurs(bench, {isWatched: true}, async server => {
		async function visit(name: string) {
			const guest = await climbOurLadder(server.port, name);
			await guest.sees(/◀/, '\u001B[B');
			guest.channel.write('\u0003');
			await once(guest.channel.resume(), 'close');
			dismiss([guest]);
			return guest;
		}

		const rows = [['Connections come and gone', 'Heap', 'Memory']];
		let gone = 0;
		for (const count of [0, 200, 500, 500]) {
			gone += (await gather(count, visit, gone)).length;
			if (count > 0) await delay(settlingMs);
			const {heapBytes} = await insidesOf(server);
			rows.push([shown(gone), shown(heapBytes / 1e6, 'MB'), shown(server.residentBytes() / 1e6, 'MB')]);
		}

		printTable('What is left behind, after collecting garbage', rows);
	});
}
