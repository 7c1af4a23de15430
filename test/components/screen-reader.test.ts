import {expect, test} from 'vitest';
import {play, useFakeClock, wait} from '../support/app.js';
import {keys} from '../support/screen.js';

useFakeClock();

test('the road is said in words', async () => {
	const screen = await play('road --players Ann,Bo --seed 3 --screen-reader');
	expect(screen.bytes()).toContain('Squares 7, 9, 14 and 18 block you. Squares 2 and 12 send you back to the start.');
	await screen.press(keys.space);
	expect(screen.bytes()).toMatch(
		/Ann moves to square 6\.\r\nAnn is on square 6 and Bo is on the start\.\r\nBo's turn\.\r\n$/,
	);
});

test('a race says how the last answer went, where everyone is, and then the next question', async () => {
	const screen = await play('race --players Ann,Bo,Cy --seed 1 --screen-reader');
	const before = screen.bytes().length;
	await screen.press('a');
	expect(screen.bytes().slice(before)).toMatch(
		/^(Well done|Not quite).*\r\nBecause.*\r\nAnn the turtle has \d of 5.*\r\n\w+'s turn\. Say \w+\.\r\nA: \w+\r\nB: \w+\r\nC: \w+\r\n$/,
	);
});

test('the time is called at 30 and 10 seconds, and at no other moment', async () => {
	const screen = await play('cash-builder --player Ann --screen-reader');
	await screen.press(keys.enter);
	const before = screen.bytes().length;
	await wait(59_000);
	expect(screen.bytes().slice(before)).toBe('30 seconds left.\r\n10 seconds left.\r\n');
});

test('the ladder is said in words, and the reveal in its order', async () => {
	const screen = await play('chase --easy --player Ann --screen-reader');
	await screen.press(keys.enter);
	expect(screen.bytes()).toContain('£10,000 is on step 3, 5 from home. The Chaser is 3 steps behind.');
	await screen.press('a');
	await wait(2200);
	expect(screen.bytes()).toMatch(/Ann said[\s\S]*The right answer is[\s\S]*The Chaser said[\s\S]*Question 2/);
});
