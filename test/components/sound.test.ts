import {expect, test} from 'vitest';
import {play, useFakeClock, wait} from '../support/app.js';
import {choose} from '../support/rooms.js';
import {keys} from '../support/screen.js';

useFakeClock();

const bellsAt = screen => screen.bytes().split('\u0007').length - 1;

test.each([
	{isOn: false, bells: [0, 0, 0]},
	{isOn: true, bells: [0, 3, 4]},
])('with sound on: $isOn, the last three seconds and being caught ring the bell', async ({isOn, bells}) => {
	const screen = await play('chase --player Ann --no-motion');
	await screen.press(keys.enter, keys.escape);
	for (const label of ['Settings', ...(isOn ? ['Sound'] : []), 'Done', 'Carry on']) await choose(screen, label);
	await wait(56_000);
	const rung = [bellsAt(screen)];
	await wait(5000);
	rung.push(bellsAt(screen));

	await screen.press(keys.enter);
	for (let count = 0; count < 3; count++) {
		await screen.answerWrong();
		await wait(2200);
	}

	expect(screen.text()).toContain('CAUGHT');
	expect([...rung, bellsAt(screen)]).toEqual(bells);
});
