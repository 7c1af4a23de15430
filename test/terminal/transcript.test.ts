import {describe, expect, test} from 'vitest';
import {restoredModes} from '../support/screen.js';
import {open, typing} from './apps/open.js';

describe('for a screen reader', () => {
	const aloud = () => open(typing, {columns: 20, rows: 5}, {screenReader: true});

	test('only plain lines are written, and the stage is 80×24', () => {
		const screen = aloud();
		screen.press('a');
		screen.display.say('One\u001B[31m.');
		screen.display.echo('ab');
		screen.display.say('Two.');
		screen.terminal.close({exitCode: 0});
		expect(screen.bytes()).toBe('One.\r\nab\r\nTwo.\r\n');
		expect(screen.display.view().stage).toEqual({columns: 80, rows: 24});
	});

	test('a backspace rubs out one whole character, and never the line before', () => {
		const screen = aloud();
		screen.display.say('Name?');
		screen.display.echo('\bZさe\u0308\b\bo');
		expect(screen.text()).toBe('Name?\nZo');
	});

	test('a terminal that is backed up is kept only the newest lines', () => {
		const screen = aloud();
		screen.stall();
		for (let line = 0; line < 5000; line++) screen.display.say(`Line ${line}.`);
		screen.stall(false);
		expect(screen.bytes()).toMatch(/^\r\nLine \d+\.\r\n.*Line 4999\.\r\n$/s);
		expect(screen.bytes().length).toBeLessThan(10_000);
	});

	test('it can be turned on and off in the middle of a game', async () => {
		const screen = open(typing);
		const {look} = screen.display.view();
		screen.display.say('Unheard.');
		screen.display.setLook({...look, screenReader: true});
		screen.display.say('Heard.');
		screen.press('abc');
		expect([screen.text(), screen.modes()]).toEqual(['Heard.', restoredModes]);
		screen.display.setLook(look);
		await expect.poll(screen.text).toBe('abc');
	});
});
