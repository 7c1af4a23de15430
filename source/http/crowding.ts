/** Stops one address from taking all of the server's sockets, or all of its time. */
import type {Socket} from 'node:net';
import {type Allowance, createAllowance} from '../network/allowance.js';
import type {Limits} from './limits.js';

/** The address at a socket's other end. IPv4 clients of an IPv6 listener have a prefix. */
export function addressOf(socket: Socket): string {
	return socket.remoteAddress?.replace(/^::ffff:/, '') ?? 'unknown';
}

/** Counts each address's sockets. */
export class Crowding {
	readonly #addresses = new Map<string, {open: number; allowance: Allowance}>();

	constructor(readonly limits: Limits) {}

	/** Whether there is room for a new socket. If so, it is counted until it closes. */
	admits(socket: Socket): boolean {
		const address = addressOf(socket);
		const use = this.#addresses.get(address) ?? {
			open: 0,
			allowance: createAllowance(this.limits.connectionsPerAddress),
		};
		this.#addresses.set(address, use);
		if (use.open >= this.limits.socketsPerAddress || !use.allowance.spend(1)) return false;
		use.open++;
		socket.once('close', () => use.open--);
		return true;
	}

	/** An address with no sockets and all of its allowance back need not be remembered. */
	forgetQuiet(): void {
		for (const [address, {open, allowance}] of this.#addresses) {
			if (open === 0 && allowance.left() >= this.limits.connectionsPerAddress.burst) this.#addresses.delete(address);
		}
	}
}
