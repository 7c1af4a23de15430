/** The same load on Homestretch and the peer: a crowd of players who move the highlight every second. */
import {against, median, medians, percentile, printTable, shown} from './figures.js';
import {arrive, dismiss, gather, typeTogether} from './guests.js';
import {type Bench, type Served, withOurs, withPeer} from './servers.js';

const pressingDown = {everyMs: 1000, keyAt: () => '\u001B[B'};
const warmUpPresses = 2;
const timedPresses = 7;

/** Takes a guest to the first question of the head to head. */
export async function climbOurLadder(port: number, name: string) {
	const guest = await arrive(port, name, 'chase --easy');
	await guest.sees(/Choose an offer/);
	await guest.sees(/A B C/, '\r');
	return guest;
}

/** The peer has only the one screen. */
async function climbPeerLadder(port: number, name: string) {
	const guest = await arrive(port, name);
	await guest.sees(/A B C/);
	return guest;
}

async function measure(server: Served, count: number, climb: typeof climbOurLadder) {
	const emptyBytes = server.residentBytes();
	const guests = await gather(count, name => climb(server.port, name));
	await typeTogether(guests, {...pressingDown, presses: warmUpPresses});
	const startMs = server.processorMs();
	const {waitsMs, bytes, wireBytes} = await typeTogether(guests, {...pressingDown, presses: timedPresses});
	const figures = {
		medianMs: median(waitsMs),
		slowMs: percentile(waitsMs, 0.95),
		bytes: bytes / waitsMs.length,
		wireBytes: wireBytes / waitsMs.length,
		processorMs: (server.processorMs() - startMs) / waitsMs.length,
		megabytes: (server.residentBytes() - emptyBytes) / count / 1e6,
		totalMegabytes: server.residentBytes() / 1e6,
	};
	dismiss(guests);
	return figures;
}

type Figures = Awaited<ReturnType<typeof measure>>;

/** Measures each in turn, on a new server every round, and gives the median of each figure. */
async function compare(bench: Bench, count: number, rounds: number): Promise<{ours: Figures; peer?: Figures}> {
	const [ours, peer]: [Figures[], Figures[]] = [[], []];
	for (let round = 0; round < rounds; round++) {
		ours.push(await withOurs(bench, {}, server => measure(server, count, climbOurLadder)));
		await withPeer(bench, async server => peer.push(await measure(server, count, climbPeerLadder)));
	}

	return {ours: medians(ours), peer: peer.length > 0 ? medians(peer) : undefined};
}

/** 200 connections, against the targets. */
export async function ladder(bench: Bench) {
	const {ours, peer} = await compare(bench, 200, bench.rounds);
	const row = (label: string, figure: keyof Figures, unit: string, most?: number) => {
		const ratio = peer && ours[figure] / peer[figure];
		const target = most && ratio !== undefined ? against(`at most ${most}×`, ratio <= most) : '';
		return [label, shown(ours[figure], unit), shown(peer?.[figure], unit), shown(ratio, '×'), target];
	};

	printTable(`200 connections on the ladder, the median of ${bench.rounds} rounds`, [
		['Measure', 'Homestretch', 'Peer', 'Ratio', 'Target'],
		row('Key to first byte back, median', 'medianMs', 'ms', 0.5),
		row('Key to first byte back, 95th percentile', 'slowMs', 'ms', 1),
		row('Bytes a key', 'bytes', '', 0.2),
		row('Bytes a key, with SSH framing', 'wireBytes', ''),
		row('Server CPU a key', 'processorMs', 'ms', 3),
		row('Memory a connection', 'megabytes', 'MB').with(4, against('at most 1 MB', ours.megabytes <= 1)),
	]);
}

/** How cost grows with the crowd. */
export async function growth(bench: Bench) {
	const rows = [['Connections', 'Server', 'Median', '95th percentile', 'CPU a key', 'Share of a core', 'Memory']];
	for (const count of [50, 200, 500]) {
		const {ours, peer} = await compare(bench, count, 1);
		for (const [name, figures] of Object.entries({Homestretch: ours, Peer: peer})) {
			if (!figures) continue;
			const times = [figures.medianMs, figures.slowMs, figures.processorMs].map(timeMs => shown(timeMs, 'ms'));
			const share = shown((figures.processorMs * count * 100) / pressingDown.everyMs, '%');
			rows.push([`${count}`, name, ...times, share, shown(figures.totalMegabytes, 'MB')]);
		}
	}

	printTable('The same load at three sizes, one round each', rows);
}
