import fc from 'fast-check';
import {expect, test} from 'vitest';
import {leaders, rank} from '../../source/engines/standings.js';

const standings = (thousands: number[]) => rank(thousands.map((each, id) => ({id, name: `${id}`, money: each * 1000})));

test('equal money shares a place, and the next place is skipped', () => {
	expect(standings([2, 5, 1, 5]).map(({id, place, isShared}) => [id, place, isShared])).toEqual([
		[1, 1, true],
		[3, 1, true],
		[0, 3, false],
		[2, 4, false],
	]);
});

test.each([
	{thousands: [4], named: 0},
	{thousands: [4, 3], named: 1},
	{thousands: [4, 4, 4], named: 0},
	{thousands: [6, 5, 4, 3, 2, 1], named: 3},
	{thousands: [1, 0, 0, 0, 0, 0], named: 1},
	{thousands: [12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1], named: 5},
])('a class with $thousands has $named named', ({thousands, named}) => {
	expect(leaders(standings(thousands), 5)).toHaveLength(named);
});

test('whoever has least is never named', () => {
	fc.assert(
		fc.property(fc.array(fc.nat(6), {minLength: 1, maxLength: 30}), thousands => {
			const named = leaders(standings(thousands), 5).map(({money}) => money / 1000);
			expect(named).not.toContain(Math.min(...thousands));
		}),
	);
});
