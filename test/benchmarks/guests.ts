/** The load: real SSH clients that count bytes and keep no screen, so that they leave the processor to the server. */
import {once} from 'node:events';
import {createConnection} from 'node:net';
import {setTimeout as delay} from 'node:timers/promises';
import ssh2, {type ClientChannel} from 'ssh2';
import {hash} from '../../source/text/hash.js';

const sequences = /\u001B\[[\d;?]*[A-Za-z]/g;
const arrivingAtOnce = 20;
const patienceMs = 60_000;

/** One connection. */
export type Guest = Awaited<ReturnType<typeof arrive>>;

/** Signs in and opens an 80×24 terminal, which runs a command if there is one. */
export async function arrive(port: number, username: string, command?: string, term = 'xterm-256color') {
	const socket = createConnection({host: '127.0.0.1', port, noDelay: true});
	const algorithms = {cipher: ['aes128-gcm@openssh.com' as const]};
	const client = new ssh2.Client().connect({sock: socket, username, tryKeyboard: true, algorithms});
	await once(client, 'ready');
	// A connection that is lost shows as keys with no answer.
	client.on('error', () => {});
	const channel = await new Promise<ClientChannel>((resolve, reject) => {
		const pty = {term, cols: 80, rows: 24};
		const opened = (error: Error | undefined, stream: ClientChannel) => (error ? reject(error) : resolve(stream));
		if (command) client.exec(command, {pty}, opened);
		else client.shell(pty, opened);
	});

	return {
		name: username,
		channel,
		socket,
		/** Presses a key if one is given, then waits until some text has been sent. Each escape sequence reads as a space. */
		sees(wanted: RegExp, key?: string) {
			return new Promise<RegExpExecArray>((resolve, reject) => {
				let sent = '';
				const giveUp = () => reject(new Error(`${username} was never sent ${wanted}, only: ${sent}`));
				const timer = setTimeout(giveUp, patienceMs).unref();
				channel.on('data', function look(bytes: Buffer) {
					sent += bytes.toString().replace(sequences, ' ');
					const found = wanted.exec(sent.replace(/\s+/g, ' '));
					if (!found) return;
					clearTimeout(timer);
					channel.off('data', look);
					resolve(found);
				});
				if (key) channel.write(key);
			});
		},
	};
}

/** What each member of a crowd is called. */
export const guestName = (number: number) => `Guest${number}`;

/** Brings in a crowd a few at a time, each under a name of their own. */
export async function gather(count: number, bring: (name: string) => Promise<Guest>, from = 0): Promise<Guest[]> {
	const guests: Guest[] = [];
	while (guests.length < count) {
		const length = Math.min(arrivingAtOnce, count - guests.length);
		const names = Array.from({length}, (_, index) => guestName(from + guests.length + index));
		guests.push(...(await Promise.all(names.map(bring))));
	}

	return guests;
}

/** Cuts every connection. */
export function dismiss(guests: readonly Guest[]): void {
	for (const {socket} of guests) socket.destroy();
}

/** What each guest types. `shows` tells a key's own frame from others, where there are others. */
type Typing = Readonly<{presses: number; everyMs: number; keyAt(press: number, guest: number): string; shows?: RegExp}>;

/**
 * Has everyone press keys at a steady rate, whether or not the last was answered. Each starts at a moment of their
 * own, so keys collide by chance, as real ones do. It gives each key's wait, and the bytes that came back.
 */
export async function typeTogether(guests: readonly Guest[], {presses, everyMs, keyAt, shows}: Typing) {
	const waitsMs: number[] = [];
	let bytes = 0;
	const wireBytes = () => guests.reduce((sum, {socket}) => sum + socket.bytesRead, 0);
	const [wireBefore, startMs] = [wireBytes(), performance.now()];

	async function type({name, channel}: Guest, guest: number) {
		const pressedAtMs: number[] = [];
		const hear = (chunk: Buffer) => {
			const nowMs = performance.now();
			bytes += chunk.length;
			if (!shows || shows.test(chunk.toString())) waitsMs.push(...pressedAtMs.splice(0).map(atMs => nowMs - atMs));
		};

		channel.on('data', hear);
		const offsetMs = Number.parseInt(hash(name).slice(-6), 16) % everyMs;
		for (let press = 0; press < presses; press++) {
			await delay(Math.max(0, startMs + offsetMs + press * everyMs - performance.now()));
			pressedAtMs.push(performance.now());
			channel.write(keyAt(press, guest));
		}

		for (let waitedMs = 0; pressedAtMs.length > 0; waitedMs += 100) {
			if (waitedMs > 10_000) throw new Error(`A key that ${name} pressed was never shown.`);
			await delay(100);
		}

		channel.off('data', hear);
	}

	await Promise.all(guests.map(type));
	return {waitsMs, bytes, wireBytes: wireBytes() - wireBefore};
}
