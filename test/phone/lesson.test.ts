/** The built program's `class` in a real pty, with pupils in real browsers and over real SSH. */
import {expect, test} from 'vitest';
import {doorOf, play, setSize, teachersComputer} from '../end-to-end/lesson.js';
import {answerOn, expectAccessible, joinAs, sees, useBrowser} from '../support/browser.js';
import {builtProgram} from '../support/built-program.js';
import {keys} from '../support/screen.js';

const open = useBrowser();
const program = builtProgram();

/** Answers some of the set's questions on a page, getting right those up to a number. Gives the last one's answer. */
async function playOn(page, first: number, last: number, rightUpTo: number) {
	let word;
	for (let number = first; number <= last; number++) {
		await sees(page, `Question ${number} of ${setSize}`);
		word = await answerOn(page, number <= rightUpTo);
	}

	await sees(page, last < setSize ? `Question ${last + 1} of` : 'right out of');
	return word;
}

test.skipIf(process.platform === 'win32')(
	'phones and SSH pupils finish one round, through a reload and a killed server, and the results agree',
	async () => {
		const {run, report} = teachersComputer(program);
		const first = run();
		const [, port] = await first.shows(/http:\/\/127\.0\.0\.1:(\d+)/);
		const ann = await joinAs(await open(Number(port)), 'Ann');
		const bo = await joinAs(await open(Number(port), '/', {colorScheme: 'dark'}), 'Bo');
		const cy = await (await doorOf(first)).arrive('Cy');
		await first.shows(/3 pupils here/);
		await expectAccessible(ann);
		first.press(keys.enter);
		await Promise.all([playOn(ann, 1, 2, 6), playOn(bo, 1, 2, 5), play(cy, 1, 2, 1)]);
		await ann.reload();
		await playOn(ann, 3, 3, 6);

		first.signal('SIGKILL');
		await sees(ann, 'You are offline.');
		await answerOn(ann);
		await sees(ann, 'Your answer is waiting.');
		const second = run('--web-port', port);
		await second.shows(/Carry on with lesson/);
		second.press('y\r');
		await sees(ann, 'Your last answer did not get through');
		await sees(bo, 'Paused');
		await expectAccessible(bo);
		const cyAgain = await (await doorOf(second)).arrive('Cy');
		await cyAgain.waitFor('Paused');
		second.press(keys.enter);

		const [, missed] = await Promise.all([playOn(ann, 4, 6, 6), playOn(bo, 3, 6, 5), play(cyAgain, 3, 6, 1)]);
		await sees(ann, 'You came 1st');
		await sees(bo, 'You came 2nd');
		await sees(bo, 'You said: turnip');
		await second.shows(/The class built/);
		second.press('a');
		await bo.getByText('Show the answer').click();
		await sees(bo, new RegExp(`^${missed}$`));
		for (const page of [ann, bo]) await expectAccessible(page);
		const saved = report().map(({player, money, asked}) => `${player} ${money} ${asked}`);
		expect(saved.sort()).toEqual(['Ann 6000 6', 'Bo 5000 6', 'Cy 1000 6']);
	},
	180_000,
);
