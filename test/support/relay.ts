/** A network between a browser and one of our servers, which can fail in the ways that Wi-Fi does. */
import {once} from 'node:events';
import {connect, createServer, type Socket} from 'node:net';
import {onTestFinished} from 'vitest';

/** Passes connections on to a port of this computer. `target` may be changed, as for a server that has restarted. */
export async function relayTo(target: number) {
	const pairs: {browser: Socket; server: Socket}[] = [];
	const listener = createServer(browser => {
		const server = connect(relay.target, '127.0.0.1');
		for (const socket of [browser, server]) socket.on('error', () => {});
		server.on('close', () => browser.end());
		browser.pipe(server).pipe(browser);
		pairs.push({browser, server});
	});
	await once(listener.listen(0, '127.0.0.1'), 'listening');
	onTestFinished(() => {
		listener.close();
		for (const socket of pairs.flatMap(Object.values)) socket.destroy();
	});

	const relay = {
		target,
		port: listener.address().port,
		/** The connections that are open pass nothing more in these directions, and nobody is told. New ones work. */
		freeze(...ways: ('up' | 'down')[]) {
			for (const {browser, server} of pairs) {
				if (ways.includes('up')) browser.unpipe(server);
				if (ways.includes('down')) server.removeAllListeners('close').unpipe(browser);
			}
		},
	};
	return relay;
}
