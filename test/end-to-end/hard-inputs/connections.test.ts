/** Connections that stall, drop, return or answer at the last moment: real SSH, on a fake clock. */
import {afterEach, beforeEach, expect, test, vi} from 'vitest';
import {askedIn} from '../../support/fruit.js';
import {keys, restoredModes} from '../../support/screen.js';
import {makeKey} from '../../support/ssh-client.js';
import {serveGames, settled} from './over-ssh.js';

// Sockets and the drawing queue keep their real immediates.
const toFake = ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'performance'];
beforeEach(() => void vi.useFakeTimers({toFake}));
afterEach(() => void vi.useRealTimers());

/** Answers a cash builder's question, and waits for its mark. */
async function score(player) {
	await player.shows(/Say \w+\..*Enter answer/s);
	const answer = askedIn(player.text());
	player.press(`${answer}\r`);
	await player.shows(`Right: ${answer}`);
}

test('a stalled Sam is replaced within 3 s, a stranger gets another name, and a reset ends one connection', async () => {
	const {dial, visits} = await serveGames();
	const ann = await dial('Ann', 'room road');
	const join = /join \w+/.exec(ann.text())[0];
	const [stalled, third] = [await dial('Sam', join), await dial('Cy', join)];
	stalled.stall();
	const returning = dial('Sam', join);
	await settled(() => expect(visits).toHaveLength(4));
	await vi.advanceTimersByTimeAsync(2999);
	const sam = await returning;
	await sam.shows('Sam (you)');
	expect(visits[1].ending).toBeDefined();

	const stranger = await dial('sam', join);
	await stranger.shows('sam 2 (you)');
	third.reset();
	for (const player of [ann, sam, stranger]) await player.shows('Cy (away)');
	expect(visits.filter(({ending}) => !ending).map(({visitor}) => visitor.name)).toEqual(['Ann', 'Sam', 'sam']);
});

test.each([
	['a key', makeKey()],
	['no key', undefined],
])('with %s, scoring, dropping and rejoining twice keeps the seat, score and deadline', async (_how, key) => {
	const {dial, visits} = await serveGames();
	let sam = await dial('Sam', 'cash-builder', {key});
	sam.press(keys.enter);
	for (const halfAnswer of ['', 'hal']) {
		await score(sam);
		sam.press(halfAnswer);
		await sam.shows(`> ${halfAnswer}`);
		vi.advanceTimersByTime(20_000);
		sam.cut();
		await settled(() => expect(visits.at(-1).ending).toBeDefined());
		vi.advanceTimersByTime(120_000);
		sam = await dial('Sam', undefined, {key});
		await sam.shows('Paused');
		sam.press(keys.enter);
	}

	await sam.shows('Enter answer');
	vi.advanceTimersByTime(19_900);
	await score(sam);
	vi.advanceTimersByTime(100);
	await sam.shows("Time's up!");
	expect(sam.text()).toContain('Sam built £3,000');
});

test('an answer at 59.9 s counts, one at 60.1 s does not, and no old timer fires in the next game', async () => {
	const {dial, visits} = await serveGames();
	const ann = await dial('Ann', 'cash-builder');
	ann.press(keys.enter);
	await ann.shows('Question 1');
	vi.advanceTimersByTime(59_900);
	await score(ann);
	const late = `${askedIn(ann.text())}\r`;
	vi.advanceTimersByTime(200);
	ann.press(late);
	await settled(() => expect(visits[0].input).toContain(late));
	await ann.shows('Play again?');
	expect(ann.text()).toContain('Ann built £1,000');

	vi.advanceTimersByTime(1000);
	ann.press('y', keys.enter);
	await ann.shows('Question 1');
	vi.advanceTimersByTime(59_900);
	await score(ann);
	await score(ann);
	vi.advanceTimersByTime(100);
	await ann.shows('Ann built £2,000');
});

test.each([
	['quitting', player => player.press('q'), ''],
	['Ctrl-C', player => player.press(keys.controlC), ''],
	['the idle limit', () => vi.advanceTimersByTime(30 * 60_000), 'Nobody has pressed a key'],
])('after %s, the terminal is put back before anything else is said', async (_way, end, message) => {
	const {dial} = await serveGames();
	const ann = await dial('Ann');
	end(ann);
	expect(await ann.exitStatus()).toBe(0);
	expect(ann.modes()).toEqual(restoredModes);
	expect(ann.text().slice(0, 24)).toBe(message);
	expect(ann.bytes().toString()).toMatch(/\u001B\[0m(?:\u001B\[\?\d+[hl])+[^\u001B]*$/);
});
