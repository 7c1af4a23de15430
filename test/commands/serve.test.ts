import {spawnSync} from 'node:child_process';
import {statSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {builtProgram} from '../support/built-program.js';
import {startBuiltServer} from '../support/built-server.js';
import {fruitOptions, typeRight} from '../support/fruit.js';
import {runInPty, until} from '../support/pty.js';
import {scratchFolder} from '../support/scratch-folder.js';
import {keys, restoredModes} from '../support/screen.js';
import {connect} from '../support/ssh-client.js';

const program = builtProgram();

const run = (words, home = scratchFolder()) =>
	spawnSync(process.execPath, [program, ...words], {encoding: 'utf8', env: {HOMESTRETCH_HOME: home}, timeout: 30_000});

test('with no set-up and no terminal, it prints the line to hand out, its key, and how to open it up', async () => {
	const {port, home, log, logged} = await startBuiltServer(program);
	await logged(/Only this computer can connect.*--host 0\.0\.0\.0/);
	expect(log()).toContain(`\n  ssh -p ${port} 127.0.0.1\n`);
	expect(log()).toMatch(/^ {2}SHA256:\S{43}$/m);
	expect(statSync(join(home, 'host-key')).mode & 0o777).toBe(0o600);

	const ann = await connect({port, command: 'room road'});
	await ann.waitFor(new RegExp(`ssh -t -p ${port} NAME@127.0.0.1 join [A-Z]{4}`));
});

test('it logs one line for each arrival, departure and refusal, and never the password', async () => {
	const {port, log, logged} = await startBuiltServer(program, [], {HOMESTRETCH_PASSWORD: 'otter'});
	const ann = await connect({port, password: 'otter'});
	await ann.waitFor('High scores');
	ann.press('q');
	await logged(/^left/m);
	await expect(connect({port, name: 'bo', password: ['stoat', 'stoat', 'stoat']})).rejects.toThrow();
	await logged(/^refused/m);
	expect(log().match(/^\w+ +127\.0\.0\.1 "\w+"/gm)).toEqual([
		'arrived 127.0.0.1 "ann"',
		'left    127.0.0.1 "ann"',
		'refused 127.0.0.1 "bo"',
	]);
	expect(log()).not.toMatch(/otter|stoat/);
});

test('a port in use gets one line, and exit status 1', async () => {
	const {port} = await startBuiltServer(program);
	expect(run(['serve', '--port', String(port)])).toMatchObject({
		stdout: '',
		stderr: `Port ${port} is already in use. Stop what is using it, or choose another with --port.\n`,
		status: 1,
	});
});

test('a question file that is missing stops it before it listens', () => {
	const {stdout, stderr, status} = run(['serve', '--port', '0', '--questions', 'absent.yaml']);
	expect(stderr).toMatch(/^absent\.yaml: there is no such file/);
	expect([stdout, status]).toEqual(['', 1]);
});

test('SIGTERM tells each player, restores their terminals, keeps their answers and exits 0', async () => {
	const server = await startBuiltServer(program, fruitOptions());
	const commands = {ann: 'cash-builder', bo: 'room race', cy: undefined};
	const players = await Promise.all(
		Object.entries(commands).map(([name, command]) => connect({port: server.port, name, command})),
	);
	for (const player of players) await player.waitFor(/Enter to start|High scores/);
	players[0].press(keys.enter);
	const answer = await typeRight(players[0]);

	server.signal('SIGTERM');
	for (const player of players) {
		expect(await player.exitStatus()).toBe(0);
		expect(player.text()).toBe('The host has stopped the server. Thanks for playing!');
		expect(player.modes()).toEqual(restoredModes);
	}

	expect(await server.exitStatus()).toBe(0);
	expect(run(['results', '--answers', '--csv'], server.home).stdout).toContain(`Say ${answer}.`);
});

test('with its output in a file, as under nohup, it outlives the terminal that started it', async () => {
	const server = await startBuiltServer(program);
	server.signal('SIGHUP');
	const ann = await connect({port: server.port});
	await ann.waitFor('High scores');
	ann.press('q');
	expect([await ann.exitStatus(), ann.text()]).toEqual([0, '']);
});

test.each([
	['Ctrl-C', server => server.press(keys.controlC)],
	['a hang-up', server => server.signal('SIGHUP')],
])('in a terminal, %s stops it and tells each player', async (_way, stop) => {
	const server = runInPty(process.execPath, [program, 'serve', '--port', 0]);
	const [, port] = await until(server, shown => /ssh -p (\d+) /.exec(shown));
	const ann = await connect({port: Number(port)});
	await ann.waitFor('High scores');
	stop(server);
	await ann.waitFor('The host has stopped the server.');
	expect(await server.exitStatus()).toBe(0);
});
