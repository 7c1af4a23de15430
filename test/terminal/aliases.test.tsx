import {Text} from 'ink';
import stringWidth from 'string-width';
import {expect, test, vi} from 'vitest';
import {isDev} from '../../source/terminal/ink/aliases/is-dev.js';
import loadYoga from '../../source/terminal/ink/aliases/load-yoga.js';
import measureText from '../../source/terminal/ink/aliases/measure-text.js';
import sanitizeAnsi from '../../source/terminal/ink/aliases/sanitize-ansi.js';
import ourStringWidth from '../../source/terminal/ink/aliases/string-width.js';
import wrapText from '../../source/terminal/ink/aliases/wrap-text.js';
import {swaps} from '../../source/terminal/ink/swaps.js';
import {open} from './apps/open.js';

vi.mock('../../source/terminal/ink/aliases/is-dev.js', {spy: true});
vi.mock('../../source/terminal/ink/aliases/load-yoga.js', {spy: true});
vi.mock('../../source/terminal/ink/aliases/measure-text.js', {spy: true});
vi.mock('../../source/terminal/ink/aliases/sanitize-ansi.js', {spy: true});
vi.mock('../../source/terminal/ink/aliases/wrap-text.js', {spy: true});

test('the tests run on every alias that ships', () => {
	const screen = open(() => <Text>{'word '.repeat(20)}</Text>);
	expect(screen.lines()[1]).toContain('word');
	const calledByInk = [isDev, loadYoga, measureText, sanitizeAnsi, wrapText];
	for (const alias of calledByInk) expect(alias).toHaveBeenCalled();
	expect(stringWidth).toBe(ourStringWidth);
	expect(Object.keys(swaps)).toHaveLength(calledByInk.length + 1);
});
