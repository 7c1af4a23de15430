import {expect, test, vi} from 'vitest';
import {cappedCache, remembering} from '../../source/text/capped-cache.js';

test('what is in use is kept, and what is not is forgotten', () => {
	const cache = cappedCache<number>(200);
	const make = vi.fn((key: string) => key.length);
	cache('idle', make);
	for (let count = 0; count < 1000; count++) {
		expect(cache('busy', make)).toBe(4);
		cache(`passing ${count}`, key => key.length);
	}

	cache('idle', make);
	expect(make.mock.calls.flat()).toEqual(['idle', 'busy', 'idle']);
});

test('a remembered function works each text out once, even where the result is false', () => {
	const work = vi.fn((text: string) => text.length > 3);
	const isLong = remembering(work);
	expect(['cat', 'horse', 'cat', 'horse'].map(isLong)).toEqual([false, true, false, true]);
	expect(work.mock.calls.flat()).toEqual(['cat', 'horse']);
});
