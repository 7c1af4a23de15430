import {expect, test, vi} from 'vitest';
import {cappedCache} from '../../source/terminal/capped-cache.js';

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
