/** The same load on Homestretch and the peer: a crowd of players who move the highlight every second. */
import {join} from 'node:path';
import writeWorkbook from 'write-excel-file/node';
import {median, medians, percentile, printTable, shown} from './figures.js';
import {arrive, dismiss, gather, guestName, typeTogether} from './guests.js';
import {type Bench, buildsOf, type Served, withOurs, withPeer} from './servers.js';

const pressingDown = {everyMs: 1000, keyAt: () => '\u001B[B'};
const warmUpPresses = 2;
const timedPresses = 7;

/**
 * Writes a question for each guest, under a topic of their name, so that no two screens share a line of it. It is a
 * workbook because reading text leaves garbage in the empty server, which would hide some of its growth.
 */
async function writeQuestions({scratch}: Bench, count: number): Promise<string> {
	const rows = Array.from({length: count}, (_, number) => [
		guestName(number),
		`When good number ${number} gets dearer and people spend more on it, demand for it is what?`,
		...['Inelastic', 'Elastic', 'Fixed'].map(choice => `${choice} in town ${number}`),
	]);
	const file = join(scratch, 'ladder.xlsx');
	await writeWorkbook([['Topic', 'Question', 'Answer', 'Wrong 1', 'Wrong 2'], ...rows]).toFile(file);
	return file;
}

/** Takes a guest to the first question of the head to head. */
export async function climbOurLadder(port: number, name: string, flags = '') {
	const guest = await arrive(port, name, `chase --easy ${flags}`);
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

async function measure(server: Served, count: number, climb: typeof climbPeerLadder) {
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

/** Measures each server in turn, afresh for every round. Gives the median of each figure, by the server's heading. */
async function compare(bench: Bench, count: number, rounds: number): Promise<Map<string, Figures>> {
	const words = ['--questions', await writeQuestions(bench, count)];
	const climb = (port: number, name: string) => climbOurLadder(port, name, `--topic ${name}`);
	const measured = new Map<string, Figures[]>();
	const note = (heading: string, figures: Figures) =>
		measured.set(heading, [...(measured.get(heading) ?? []), figures]);
	for (let round = 0; round < rounds; round++) {
		for (const [heading, build] of buildsOf(bench)) {
			note(heading, await withOurs(build, {words}, server => measure(server, count, climb)));
		}

		await withPeer(bench, async server => note('Peer', await measure(server, count, climbPeerLadder)));
	}

	return new Map([...measured].map(([heading, figures]) => [heading, medians(figures)]));
}

/** 200 connections. */
export async function ladder(bench: Bench) {
	const measured = await compare(bench, 200, bench.rounds);
	const [ours, peer] = [measured.get('Homestretch'), measured.get('Peer')];
	const row = (label: string, figure: keyof Figures, unit: string) => [
		label,
		...[...measured.values()].map(figures => shown(figures[figure], unit)),
		shown(ours && peer && ours[figure] / peer[figure], '×'),
	];

	printTable(`200 connections on the ladder, the median of ${bench.rounds} rounds`, [
		['Measure', ...measured.keys(), 'Ours to the peer'],
		row('Key to first byte back, median', 'medianMs', 'ms'),
		row('Key to first byte back, 95th percentile', 'slowMs', 'ms'),
		row('Bytes a key', 'bytes', ''),
		row('Bytes a key, with SSH framing', 'wireBytes', ''),
		row('Server CPU a key', 'processorMs', 'ms'),
		row('Memory a connection', 'megabytes', 'MB'),
		row('Memory, the whole process', 'totalMegabytes', 'MB'),
	]);
}

/** How cost grows with the crowd. */
export async function growth(bench: Bench) {
	const rows = [['Connections', 'Server', 'Median', '95th percentile', 'CPU a key', 'Share of a core', 'Memory']];
	for (const count of [50, 200, 500]) {
		for (const [name, figures] of await compare(bench, count, 1)) {
			const times = [figures.medianMs, figures.slowMs, figures.processorMs].map(timeMs => shown(timeMs, 'ms'));
			const share = shown((figures.processorMs * count * 100) / pressingDown.everyMs, '%');
			rows.push([`${count}`, name, ...times, share, shown(figures.totalMegabytes, 'MB')]);
		}
	}

	printTable('The same load at three sizes, one round each', rows);
}
