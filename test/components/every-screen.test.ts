/** What must hold on every screen, checked on a tour of them all in each kind of terminal. */
import {describe, expect, test} from 'vitest';
import {builtIn, libraryOf, play, useFakeClock, wait} from '../support/app.js';
import {keys} from '../support/screen.js';

useFakeClock();

const {enter, escape: esc, down} = keys;
const repeat = (count, ...steps) => Array.from({length: count}, () => steps).flat();

/** Each step is a key, or milliseconds to wait. */
const tours = {
	'': ['?', esc, '7', esc, '8', esc, '4', down, down, down, enter, esc, esc, '1', enter, enter, 'Jo', enter],
	'road --players Ann,Bo,Cy,Di,Ed,Flo --seed 1': [
		' ',
		150,
		1000,
		'?',
		esc,
		esc,
		esc,
		...repeat(8, '        '),
		1000,
		3000,
	],
	'race --players Ann,Bo,Cy --seed 1': [300, ...repeat(9, 'a', '7\r', 100)],
	'chase --player Ann --seed 1': [enter, 'tax\r', enter, 61_000, enter, ...repeat(3, 'a', 700, 700, 700), 'a', 2100],
	'study --player Ann --seed 1': [...repeat(4, 'a', enter, enter), '?', esc, esc],
	'cash-builder --player Ann --choices --seed 1': [enter, ...repeat(4, 'a', 8000), 30_000],
};

async function tour(options, window, check) {
	for (const [command, steps] of Object.entries(tours)) {
		const screen = await play(`${command} ${options}`, {...window, library: builtIn});
		for (const step of steps) {
			await (typeof step === 'number' ? wait(step) : screen.press(step));
			check(screen);
		}

		screen.terminal.close({exitCode: 0});
	}
}

test.each([
	{columns: 80, rows: 24},
	{columns: 80, rows: 22},
	{columns: 60, rows: 20},
	{columns: 40, rows: 20},
])('every screen has its title, its keys and whole panels at $columns×$rows', async window => {
	await tour('--ascii', window, screen => {
		const lines = screen.lines();
		expect(screen.ending()).toBeUndefined();
		expect(lines[0]).toMatch(/^ [A-Z]/);
		expect(lines.at(-1)).toMatch(/ (Esc [a-z ]+|Q quit +\? help|N no)$/);
		expect(lines.filter(line => /^ +\+-/.test(line)).length % 2).toBe(0);
		expect(screen.bytes()).not.toMatch(/[\u0080-\uFFFF]/);
	});
});

test('with no colour, no colour is ever sent', async () => {
	await tour('--no-color', {}, screen => {
		const styles = [...screen.bytes().matchAll(/\u001B\[([\d;]*)m/g)].flatMap(([, codes]) => codes.split(';'));
		expect(styles.filter(code => Number(code) >= 30)).toEqual([]);
	});
});

test('a screen reader gets plain lines, and no art', async () => {
	await tour('--screen-reader', {}, screen => expect(screen.bytes()).not.toMatch(/[\u001B\u2190-\u27FF]/));
});

test('a big window has the screen in its middle, wherever a resize puts that', async () => {
	const screen = await play('road --players Ann', {columns: 120, rows: 40});
	expect(screen.lines()[8]).toMatch(/^ {21}The Road/);
	screen.resize(80, 24);
	await wait();
	expect(screen.lines()[0]).toMatch(/^ The Road/);
});

test('a window that is too small gets a notice and takes no keys, and the typing is there when it grows', async () => {
	const screen = await play('cash-builder --player Ann');
	await screen.press(enter, 'hal');
	const asked = screen.asked();
	screen.resize(39, 20);
	await screen.press('x\r');
	expect(screen.text()).toContain('too small');
	screen.resize(80, 24);
	await screen.press('f');
	expect(screen.asked()).toBe(asked);
	expect(screen.text()).toContain('> half');
});

describe.each([
	{columns: 80, rows: 24},
	{columns: 40, rows: 20},
])('the longest question allowed, at $columns×$rows', window => {
	const words = (letter, length) => Array.from({length: length / 5}, (_, index) => `${letter}${100 + index}`);
	const [question, why, answer, ...wrong] = [
		words('q', 400),
		words('y', 400),
		words('a', 120),
		words('b', 120),
		words('c', 120),
	];
	const long = {
		question: question.join(' '),
		why: why.join(' '),
		answer: answer.join(' '),
		wrong: wrong.map(each => each.join(' ')),
	};

	async function unread(screen, expected) {
		let seen = '';
		for (let page = 0; page < 20; page++) {
			seen += screen.text();
			await screen.press(keys.tab);
		}

		return expected.filter(word => !seen.includes(word));
	}

	test.each([
		['race --players Ann,Bo,Cy', [], ['a']],
		['chase --easy --player Ann', [enter], ['a', enter]],
	])('can be read in full in %s, with its answer and why', async (command, start, answering) => {
		const screen = await play(command, {...window, library: libraryOf([long])});
		await screen.press(...start);
		expect(await unread(screen, [question, answer, ...wrong].flat())).toEqual([]);
		await screen.press(...answering);
		expect(await unread(screen, [question, why, answer, ...wrong].flat())).toEqual([]);
	});

	test('can be read in full above the typing line', async () => {
		const screen = await play('cash-builder --player Ann', {...window, library: libraryOf([{...long, ask: 'typed'}])});
		await screen.press(enter, enter, 'typing');
		expect(await unread(screen, [...question, ...answer, 'typing'])).toEqual([]);
	});
});
