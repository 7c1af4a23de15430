import fc from 'fast-check';
import {expect, test} from 'vitest';
import {cleanLine, dropControls} from '../../source/text/clean.js';

test.each([
	['a colour', '\u001B[31mAnn\u001B[0m'],
	['an 8-bit control sequence', '\u009B2JAnn'],
	['a window title', '\u001B]0;title\u0007Ann'],
	['a link', '\u001B]8;;file:///x\u001B\\Ann\u001B]8;;\u001B\\'],
	['a reset', '\u001BcAnn'],
	['a bell, a backspace and a line break', 'A\u0007n\b\nn'],
	['a mark that reverses text', '\u202EAnn'],
	['half a surrogate pair', 'Ann\uD83D'],
])('%s is dropped', (_, text) => {
	expect(dropControls(text)).toBe('Ann');
});

test.each(['Zoë', 'さくら', 'Jo', '👩‍👩‍👧', 'x² [31m'])('%s is kept as it is', text => {
	expect(cleanLine(text)).toBe(text);
});

test('a line has single spaces, none at its ends, and composed accents', () => {
	expect(cleanLine(' Zoe\u0308\r\n\tand  Bo ')).toBe('Zoë and Bo');
});

test('no control character survives, and cleaning twice changes nothing', () => {
	const unit = fc.constantFrom(...'\u001B\u009B\u009D\u0007\n\u200B\u0308 []\\;0me', '\uD83D', '\uDE00');
	fc.assert(
		fc.property(fc.string({unit}), text => {
			const line = cleanLine(text);
			return !/[\p{Cc}\p{Cs}]/u.test(line) && cleanLine(line) === line;
		}),
		{numRuns: 1000},
	);
});
