import {expect, test} from 'vitest';
import {indexMore} from '../../source/questions/marking/pack-index.js';
import {isRight} from '../../source/questions/marking.js';
import {libraryOf, play, useFakeClock, wait} from '../support/app.js';

useFakeClock();

/** 30,000 cards, of which the first and the last share a prompt. */
const large = () =>
	libraryOf(Array.from({length: 30_000}, (_, index) => ({question: `Card ${index % 29_999}`, answer: `${index}`})));

test('a large pack is indexed after the first frame, without being asked', async () => {
	const library = large();
	const pack = library.bank.packs.get(undefined);
	const screen = await play('study --player Ann', {library});
	expect([screen.text().includes('Card 0'), indexMore(pack, 0)]).toEqual([true, true]);
	await wait(100);
	expect(indexMore(pack, 0)).toBe(false);
});

test('an answer that comes before that is done is marked against the whole pack', () => {
	const pack = large().bank.packs.get(undefined);
	indexMore(pack, 10);
	expect(isRight('29999', pack[0], pack)).toBe(true);
});
