import fc from 'fast-check';
import stringWidth from 'string-width';
import {expect, test} from 'vitest';
import {cleanName, distinctNames, freeName, nameWidth} from '../../source/text/names.js';

test.each(['Jo', 'Zoë', 'さくら', "O'Neil", 'Mary-Jane', 'محمد', 'अनुष्का', 'Nguyễn', '1'])('%s is a name', name => {
	expect(cleanName(name)).toBe(name);
});

test.each([
	['\u001B[31mBob', 'Bob'],
	['\u001B]0;title\u0007Bob', 'Bob'],
	['A\rB', 'A B'],
	['  Ann \t Lee ', 'Ann Lee'],
	['\u202EAnn', 'Ann'],
	['Zoe\u0308', 'Zoë'],
	['\u0301Ann', 'Ann'],
	[' \u0301 Ann', 'Ann'],
	[`x${'\u0323'.repeat(50)}`, 'x\u0323\u0323\u0323'],
	['n'.repeat(200), 'n'.repeat(16)],
	[`a${'さ'.repeat(9)}`, `a${'さ'.repeat(7)}`],
])('%j becomes %j', (raw, name) => {
	expect(cleanName(raw)).toBe(name);
});

test.each(['', '   ', '\u001B[2J', '\u200B', '\u200D', '\u0301', '\u3164', '\u200D \u200D'])(
	'%j has nothing to see, and gets the default',
	raw => {
		expect(cleanName(raw, 'Turtle')).toBe('Turtle');
	},
);

test('any text gives a name that is seen, fits, holds no control character, and needs no more cleaning', () => {
	const awkward = fc.constantFrom('a', 'さ', ' ', '\u0301', '\u200D', '\u001B', '[', '\r', '👩');
	fc.assert(
		fc.property(fc.oneof(fc.string({unit: 'binary'}), fc.string({unit: awkward, size: 'medium'})), raw => {
			const name = cleanName(raw);
			expect(stringWidth(name)).toBeGreaterThan(0);
			expect(stringWidth(name)).toBeLessThanOrEqual(nameWidth);
			expect(name).not.toMatch(/\p{Cc}/u);
			expect(cleanName(name)).toBe(name);
		}),
		{numRuns: 500},
	);
});

test('a name that is taken, in any case, gets the first free number', () => {
	expect(freeName('Sam', ['Ann'])).toBe('Sam');
	expect(freeName('sam', ['Sam', 'SAM 2'])).toBe('sam 3');
	expect(distinctNames(['Sam', 'Sam', 'Sam 2', 'Jo'])).toEqual(['Sam', 'Sam 2', 'Sam 2 2', 'Jo']);
});

test('a numbered name still fits', () => {
	const names = distinctNames(Array.from({length: 12}, () => 'さ'.repeat(8)));
	expect(new Set(names).size).toBe(12);
	expect(Math.max(...names.map(name => stringWidth(name)))).toBe(nameWidth);
});

test('names that share their results cannot both be taken', () => {
	expect(distinctNames(['Straße', 'STRASSE'])).toEqual(['Straße', 'STRASSE 2']);
});
