/** Keys, however a terminal spells them and however they are cut up on the way. */
import {describe, expect, test} from 'vitest';
import {libraryOf, play, useFakeClock, wait} from '../../support/app.js';
import {askedIn} from '../../support/fruit.js';
import {keys} from '../../support/screen.js';
import {serveGames} from './over-ssh.js';

describe('over SSH', () => {
	test("with PuTTY's keys and no locale, hints are words, Home and End do no harm, and the arrow works", async () => {
		const {dial} = await serveGames();
		const [home, end, up] = ['\u001B[1~', '\u001B[4~', '\u001BOA'];
		const ann = await dial('Ann', 'chase --easy', {term: 'xterm'});
		await ann.waitFor('Up/Down move');
		expect(ann.lines().at(-1)).toMatch(/^[ -~]+$/);
		ann.press(keys.down, up, up);
		await ann.waitFor(/Higher.*◀/);
		ann.press(home, end, '?');
		await ann.waitFor(shown => !shown.includes('Choose an offer'));
		ann.press(keys.escape);
		await ann.waitFor('Choose an offer');

		const bo = await dial('Bo', 'cash-builder', {term: 'xterm'});
		bo.press(keys.enter);
		const answer = askedIn(await bo.waitFor(askedIn));
		bo.press(answer.slice(0, 2), home, end, up, answer.slice(2), keys.enter);
		await bo.waitFor(`Right: ${answer}`);
	});

	test('a bracketed paste of three lines fills one answer, and answers nothing', async () => {
		const {dial} = await serveGames();
		const ann = await dial('Ann', 'cash-builder');
		ann.press(keys.enter, keys.paste('one\rtwo\r\nthree\r'), '!');
		expect(await ann.waitFor(/> one two three ?!/)).toContain('Question 1');
	});
});

describe('on a fake clock', () => {
	useFakeClock();

	const library = libraryOf([{question: 'Rising prices?', answer: 'inflation', wrong: ['Never', 'Nope']}]);

	/** The screen after some writes, each 50 ms after the last. */
	async function after(command, writes) {
		const screen = await play(`${command} --seed 1 --no-motion`, {library});
		for (const bytes of writes) {
			screen.terminal.events.emit('input', Buffer.from(bytes));
			await wait(50);
		}

		await wait(1500 - writes.length * 55);
		return screen.text();
	}

	const builder = 'cash-builder --player Ann';
	const race = 'race --players Ann,Bo,Cy';
	const split = Buffer.from('さ');
	test.each([
		['a word and Enter in one write', builder, ['\rinflation\r'], [...'\rinflation\r'], /Right: inflation/],
		[
			'Down, Down and Enter in one write',
			race,
			[`${keys.down}${keys.down}\r`],
			[keys.down, keys.down, '\r'],
			/Well done|Not quite/,
		],
		['1 and Enter in one write', race, ['1\r'], ['1', '\r'], /Well done|Not quite/],
		['an arrow split after its Esc', race, ['\u001B', '[B'], [keys.down], /A {2}\w+ ◀/],
		['an arrow split before its letter', race, ['\u001B[', 'B'], [keys.down], /A {2}\w+ ◀/],
		[
			'a character split between writes',
			builder,
			['\r', split.subarray(0, 1), split.subarray(1)],
			['\r', 'さ'],
			/> さ/,
		],
	])('%s is the same as typing slowly', async (_what, command, writes, slowly, result) => {
		const shown = await after(command, writes);
		expect(shown).toMatch(result);
		expect(shown).toBe(await after(command, slowly));
	});
});
