/** Each paced game of the built program, played to its end in real browsers. Every screen is checked as it comes. */
import {expect, test} from 'vitest';
import {teachersComputer} from '../end-to-end/lesson.js';
import {answerOn, expectAccessible, joinAs, sees, tap, useBrowser} from '../support/browser.js';
import {builtProgram} from '../support/built-program.js';
import {keys} from '../support/screen.js';

const open = useBrowser();
const program = builtProgram();

/** Starts a game with one pupil in each colour scheme. */
async function lesson(...options: string[]) {
	const {run, report} = teachersComputer(program);
	const projector = run('--no-motion', '--game', ...options);
	const [, port] = await projector.shows(/http:\/\/127\.0\.0\.1:(\d+)/);
	const ann = await joinAs(await open(Number(port)), 'Ann');
	const bo = await joinAs(await open(Number(port), '/', {colorScheme: 'dark'}), 'Bo');
	await projector.shows(/2 pupils here/);
	projector.press(keys.enter);

	/** Waits for some words on each of these pages, and checks it. */
	async function check(words: string | RegExp, pages = [ann, bo]) {
		for (const page of pages) await sees(page, words).then(() => expectAccessible(page));
	}

	/** Plays from the first board to the result. Ann is always right, and Bo only on the first question. */
	async function playOut() {
		for (let number = 1; ; number++) {
			const [board] = await projector.shows(/Enter start|Enter next \(question|The result/);
			if (board === 'The result') return check(/right out of/);
			// The later questions bring no new kind of screen.
			const look =
				number <= 2 ? check : (words, pages = [ann, bo]) => Promise.all(pages.map(page => sees(page, words)));
			projector.press(keys.enter);
			await look(new RegExp(`^Question ${number}`));
			await answerOn(ann);
			await look('Your answer is in', [ann]);
			await answerOn(bo, number === 1);
			await look(/^Right!/, [ann]);
			await look(number === 1 ? /^Right!/ : /^No\. It was/, [bo]);
			await projector.shows(/of 2 got it right/);
			projector.press(keys.enter);
		}
	}

	const saved = () =>
		report()
			.map(({player, outcome, money, right, asked}) => `${player} ${outcome} ${money} ${right}/${asked}`)
			.sort();
	return {ann, bo, check, playOut, saved};
}

const playing = test.skipIf(process.platform === 'win32');

playing('a quiz in teams', {timeout: 180_000}, async () => {
	const {ann, check, playOut, saved} = await lesson('quiz', '--teams', '2');
	await check('Get ready!');
	await playOut();
	await sees(ann, 'You won £6,000');
	expect(saved()).toEqual(['Ann finished 6000 6/6', 'Bo finished 1000 1/6']);
});

playing('a race', {timeout: 180_000}, async () => {
	const {ann, check, playOut, saved} = await lesson('race');
	await check('Get ready!');
	await playOut();
	await sees(ann, 'YOU WIN');
	expect(saved()).toEqual(['Ann won  3/3', 'Bo lost  1/3']);
});

playing('a chase, with its cash builder and its vote', {timeout: 180_000}, async () => {
	const {ann, bo, check, playOut, saved} = await lesson('chase', '--share', 'half');
	for (const number of [1, 2, 3]) {
		for (const page of [ann, bo]) await sees(page, `Question ${number} of 3`).then(() => answerOn(page));
	}

	await check(/Which offer/);
	await tap(ann, /Stay/);
	await check('Your vote is in', [ann]);
	await tap(bo, /Stay/);
	await check('Get ready!');
	await playOut();
	await sees(bo, 'The class is home, with £3,000 each!');
	expect(saved()).toEqual(['Ann won 3000 8/8', 'Bo won 3000 4/8']);
});
