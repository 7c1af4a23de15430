/** The built program's flags for phones, with real sockets on this computer alone. */
import {once} from 'node:events';
import {createServer} from 'node:net';
import {describe, expect, onTestFinished, test} from 'vitest';
import {builtProgram} from '../support/built-program.js';
import {startBuiltServer} from '../support/built-server.js';
import {joinByPhone} from '../support/phone.js';
import {runInPty, until} from '../support/pty.js';
import {scratchFolder} from '../support/scratch-folder.js';
import {keys} from '../support/screen.js';
import {connect} from '../support/ssh-client.js';

const program = builtProgram();

/** Starts a party in a terminal, and waits for its lobby or its question. */
function party(home: string, ...words: (string | number)[]) {
	const line = [program, 'party', 'road', '--host', '127.0.0.1', '--port', 0, ...words];
	const screen = runInPty(process.execPath, line, {env: {HOMESTRETCH_HOME: home, LANG: 'C.UTF-8'}});
	return {...screen, shows: (pattern: RegExp) => until(screen, text => pattern.exec(text))};
}

describe.skipIf(process.platform === 'win32')('a party', () => {
	test('that is killed carries on, with a phone in its seat and the keyboard in its own', async () => {
		const home = scratchFolder();
		const first = party(home, '--web-port', 0, '--players', 'Gran', '--no-motion');
		const [, port] = await first.shows(/http:\/\/127\.0\.0\.1:(\d+)/);
		const ann = await joinByPhone(Number(port), 'Ann');
		await first.shows(/Ann {2}Gran/);
		first.press(keys.enter);
		await ann.waitFor('Your turn!');
		await ann.tap('Roll');
		const {standing} = ann.controls();
		first.signal('SIGKILL');
		await first.exitStatus();

		const second = party(home, '--web-port', 0, '--no-motion');
		await second.shows(/Carry on with party [A-Z]{4}\?/);
		second.press('y');
		const [, newPort] = await second.shows(/0 of 1 guest here.*http:\/\/127\.0\.0\.1:(\d+)/s);
		const back = await ann.reconnect(Number(newPort));
		expect(back.controls()).toMatchObject({heading: 'Paused', standing});
		second.press(keys.enter);
		await second.shows(/Gran's turn/);
		second.press(keys.space);
		await back.waitFor('Your turn!');
	});

	test('whose --web-port is in use says so, and stops', async () => {
		const other = createServer().listen(0, '127.0.0.1');
		onTestFinished(() => void other.close());
		await once(other, 'listening');
		const screen = party(scratchFolder(), '--web-port', other.address().port);
		await screen.shows(/is already in use/);
		expect(await screen.exitStatus()).toBe(1);
	});
});

test('serve --web-port lets a phone join a room by its code, with the password', async () => {
	const server = await startBuiltServer(program, ['--web-port', '0', '--password', 'otter']);
	const port = Number(/Phones join a room at http:\/\/127\.0\.0\.1:(\d+)\//.exec(server.log())[1]);
	const host = await connect({port: server.port, password: 'otter', command: 'room road'});
	const address = new RegExp(`:${port}/([A-Z]{4})`);
	const [, place] = address.exec(await host.waitFor(address));
	await expect(joinByPhone(port, 'Bo', {place, password: 'stoat'})).rejects.toThrow(/password/);
	await (await joinByPhone(port, 'Bo', {place, password: 'otter'})).waitFor('Waiting for the host');
	server.signal('SIGTERM');
	expect(await server.exitStatus()).toBe(0);
});
