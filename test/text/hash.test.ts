import fc from 'fast-check';
import {expect, test} from 'vitest';
import {hash} from '../../source/text/hash.js';

test('the recipe never changes, because stored results hold its output', () => {
	expect(['', 'a', 'Zoë さくら'].map(hash)).toMatchInlineSnapshot(`
		[
		  "811c9dc501000193",
		  "e40c292c335861da",
		  "352882fc0ea86223",
		]
	`);
});

test('a hash is 16 hex digits', () => {
	fc.assert(fc.property(fc.string({unit: 'binary'}), text => /^[\da-f]{16}$/.test(hash(text))));
});

test('50,000 similar questions all get different hashes', () => {
	const hashes = Array.from({length: 50_000}, (_, number) => hash(`What is ${number} + 1?\n${number + 1}`));
	expect(new Set(hashes).size).toBe(50_000);
});
