/** The built program, when its own surroundings say nothing true of the player's terminal. */
import {expect, test} from 'vitest';
import {builtProgram} from '../../support/built-program.js';
import {startBuiltServer} from '../../support/built-server.js';
import {runInPty} from '../../support/pty.js';
import {keys, picture, restoredModes} from '../../support/screen.js';
import {connect} from '../../support/ssh-client.js';

const program = builtProgram();

/** The kinds of colour on a screen. */
function coloursOn(screen) {
	const kindOf = colour => (typeof colour === 'string' ? 'true' : colour < 16 ? '16' : '256');
	const cells = Array.from({length: 80 * 24}, (_, index) => screen.cell(index % 80, Math.floor(index / 80)));
	const colours = cells.flatMap(cell => [cell.foreground, cell.background]).filter(colour => colour !== undefined);
	return [...new Set(colours.map(kindOf))];
}

test('a server with no TERM gives each terminal colours that it can show, and none changes another', async () => {
	const {port} = await startBuiltServer(program);
	const showable = {'xterm-256color': ['16', '256'], xterm: ['16'], alacritty: ['16', '256', 'true'], vt100: []};
	const terms = Object.keys(showable);
	const players = await Promise.all(terms.map(term => connect({port, term, name: term})));
	for (const player of players) await player.waitFor('Q quit');
	const menus = players.map(player => picture(player));

	for (const [index, player] of players.entries()) {
		const [shown, allowed] = [coloursOn(player), showable[terms[index]]];
		expect(allowed).toEqual(expect.arrayContaining(shown));
		expect(shown.length > 0).toBe(allowed.length > 0);
		expect(shown.includes('16')).toBe(terms[index] === 'xterm');
		player.press('1');
		await player.waitFor('Start');
		player.press(keys.escape);
		await player.waitFor('Q quit');
		expect(picture(player)).toEqual(menus[index]);
	}
});

test('0x1A from a player cannot suspend the server, and SIGTERM puts the terminal back before its message', async () => {
	const server = await startBuiltServer(program);
	const ann = await connect({port: server.port, command: 'chase --easy'});
	await ann.waitFor('Choose an offer');
	ann.press(keys.controlZ, keys.enter);
	await ann.waitFor('Question 1');
	server.signal('SIGTERM');
	await ann.exitStatus();
	expect(ann.modes()).toEqual(restoredModes);
	expect(ann.bytes().toString()).toMatch(/\u001B\[0m(?:\u001B\[\?\d+[hl])+The host has stopped[^\u001B]*$/);
});

const env = {CI: 'true'};
test.each([
	['a local game', () => runInPty(process.execPath, [program, 'chase', '--easy', '--player', 'Ann'], {env})],
	['the server', async () => connect({port: (await startBuiltServer(program, [], env)).port, command: 'chase --easy'})],
])('with CI=true, %s draws, takes keys and follows a resize', async (_what, start) => {
	const ann = await start();
	await ann.waitFor('Choose an offer');
	ann.press(keys.enter);
	await ann.waitFor('Question 1');
	ann.resize(20, 5);
	await ann.waitFor('too small');
	expect(ann.modes().alternateScreen).toBe(true);
});
