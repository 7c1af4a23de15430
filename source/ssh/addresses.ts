/** Works out which addresses reach a server, so that the host can hand one out. */
import {networkInterfaces} from 'node:os';

/** Bridges, tunnels and virtual machines: other computers in the room can seldom reach these. */
const virtualName =
	/^(?:docker|br-|bridge|veth|virbr|vmnet|vbox|virtualbox|vmware|u?tun|tap|wg|tailscale|zt|lx[cd]|cni)/i;

/** Whether only this computer can reach the address. */
export function isLoopback(address: string): boolean {
	return address === '::1' || /^(?:::ffff:)?127\./.test(address);
}

/** Lower is better. A 169.254 address means that the network gave the computer none. */
function rank(name: string, address: string): number {
	return (address.startsWith('169.254.') ? 4 : 0) + (virtualName.test(name) ? 2 : 0) + (address.includes(':') ? 1 : 0);
}

/** The addresses that reach a server listening on this one, best first. There is always at least one. */
export function reachableAt(listening: string): string[] {
	if (listening !== '0.0.0.0' && listening !== '::') return [listening];
	const found = Object.entries(networkInterfaces()).flatMap(([name, entries = []]) =>
		entries
			.filter(({internal, family}) => !internal && (family === 'IPv4' || listening === '::'))
			// A link-local IPv6 address is no use without the name of the caller's own interface.
			.filter(({address}) => !address.startsWith('fe80:'))
			.map(({address}) => ({address, rank: rank(name, address)})),
	);
	const addresses = found.sort((first, second) => first.rank - second.rank).map(({address}) => address);
	return addresses.length > 0 ? [...new Set(addresses)] : ['127.0.0.1'];
}
