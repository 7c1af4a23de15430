/** How the page draws controls, in a real browser. */
import {readFileSync} from 'node:fs';
import {gzipSync} from 'node:zlib';
import {expect, test} from 'vitest';
import {builtPage, expectAccessible, sees, tap, useBrowser} from '../support/browser.js';
import {samples, serveSamples, typed} from './samples.js';

const open = useBrowser();
const pageFile = builtPage();

/** A page that has been through a way in that the server chose. */
async function signedIn(options = {}) {
	const server = await serveSamples(pageFile);
	const page = await open(server.port, '/', options);
	await page.getByLabel('Your code').fill('abcd');
	await expectAccessible(page);
	await tap(page, 'Sign in');
	await sees(page, 'WELCOME');
	return {...server, page, show: controls => server.show(page, controls)};
}

/** How far a page scrolls, across and down. */
const overflowOf = page =>
	page.$eval('html', html => [html.scrollWidth - html.clientWidth, html.scrollHeight - html.clientHeight]);
const isReady = page => page.locator('main button[aria-disabled=false]').first().waitFor();

test('everything that a phone loads is under 40 kB', () => {
	expect(gzipSync(readFileSync(pageFile)).length).toBeLessThan(40_000);
});

test.each(['dark', 'light'])('in a %s scheme, every screen is accessible and fits a small phone', async colorScheme => {
	const {page, show, tell, stop} = await signedIn({colorScheme});
	for (const [name, controls] of Object.entries(samples)) {
		await show(controls);
		await expectAccessible(page);
		expect(await overflowOf(page), name).toEqual([0, 0]);
	}

	page.once('dialog', dialog => dialog.accept());
	await tap(page, 'Ann: leave');
	await sees(page, 'You have left.');
	await expectAccessible(page);
	await tap(page, 'Join again');
	await sees(page, 'CAUGHT');
	tell('Some news.');
	await stop('The server has stopped.');
	await sees(page, 'The server has stopped. Trying to reconnect');
	await expectAccessible(page);
});

test('with text at 200%, nothing runs off the side', async () => {
	const {page, show} = await signedIn();
	await page.$eval('html', html => html.style.setProperty('font-size', '200%'));
	for (const [name, controls] of Object.entries(samples)) {
		await show(controls);
		expect((await overflowOf(page))[0], name).toBe(0);
	}
});

test('a typed answer gets no help, is sent whole, and keeps the keyboard for the next question', async () => {
	const {page, show, sent} = await signedIn();
	await show(typed(1));
	const field = page.getByLabel('Your answer');
	const helps = ['autocomplete', 'autocorrect', 'autocapitalize', 'spellcheck'].map(name => field.getAttribute(name));
	expect(await Promise.all(helps)).toEqual(['off', 'off', 'off', 'false']);
	const {y, height} = await field.boundingBox();
	expect(y + height).toBeLessThan(360);

	await page.keyboard.type(' monopoly');
	expect(sent).toEqual([]);
	await tap(page, /^Answer/);
	await expect.poll(() => sent.at(0)?.move).toEqual({type: 'answer', number: 1, reply: 'monopoly'});
	await show({...typed(2), text: 'And with two?'});
	await isReady(page);
	await page.keyboard.type('duopoly\n');
	await expect.poll(() => sent.at(1)?.move).toEqual({type: 'answer', number: 2, reply: 'duopoly'});
	await tap(page, 'Pass');
	await expect.poll(() => sent.at(2)?.move.reply).toBe('');
});

test("the terminal's keys work, but neither typing that overruns nor a double tap presses anything", async () => {
	const {page, show, sent} = await signedIn();
	await page.clock.install();
	await page.clock.pauseAt(Date.now() + 1000);
	const press = async (...keys) => {
		for (const key of keys) await page.keyboard.press(key);
		await page.clock.runFor(700);
	};
	await show(typed(1));
	await page.keyboard.press('x');
	await show(samples.choices);
	await press('a', 'd');
	await press('b', 'c');
	await expect.poll(() => sent.length).toBe(1);
	await isReady(page);
	await press('ArrowDown', 'ArrowUp', 'Enter');
	await show({...samples.offers, input: {type: 'none'}});
	await show(samples.roll);
	await isReady(page);
	await press(' ');
	await expect.poll(() => sent.map(({move, label}) => label ?? move.reply)).toEqual([1, 3, 'Roll']);
});

test("the clock is the server's, whatever the phone believes", async () => {
	const {page, show} = await signedIn();
	await page.clock.install({time: 0});
	await page.clock.pauseAt(1000);
	await show(samples.choices);
	await page.clock.runFor(2500);
	await expect.poll(() => page.getByRole('timer').textContent()).toBe('0:40');
});

test('markup in a name or a question stays text, and an answer waits to be asked for', async () => {
	const {page, show} = await signedIn();
	const markup = '<img src=x onerror=alert(1)></script>';
	const items = [{label: markup, text: markup, hidden: 'Tariff'}];
	await show({heading: markup, text: markup, team: {name: markup, colour: 0}, items, input: {type: 'none'}});
	expect(await page.locator('img').count()).toBe(0);
	expect(await page.getByText('Tariff').isVisible()).toBe(false);
	await page.getByText('Show the answer').click();
	await sees(page, 'Tariff');
});

test('a phone is silent until its sound is turned on, and then a catch brings tones and a buzz', async () => {
	const {page, show} = await signedIn();
	await page.evaluate(`
		heard = [];
		OscillatorNode.prototype.start = function () { heard.push(this.frequency.value); };
		OscillatorNode.prototype.stop = () => {};
		navigator.vibrate = pattern => heard.push('buzz');
	`);
	const caught = text => ({heading: text, banner: {text, mood: 'lost'}, input: {type: 'none'}});
	await show(caught('CAUGHT'));
	await tap(page, 'Sound');
	expect(await page.evaluate('heard.splice(0)')).toEqual([660, 880, 'buzz']);
	await show(caught('AGAIN'));
	await expect.poll(() => page.evaluate('heard')).toEqual([330, 262, 196, 147, 'buzz']);
});
