import {execFileSync} from 'node:child_process';
import chalk from 'chalk';
import {renderToString} from 'ink';
import stringWidth from 'string-width';
import {expect, test} from 'vitest';
import ourStringWidth from '../../source/terminal/ink/aliases/string-width.js';
import {isNarrow} from '../../source/terminal/narrow.js';
import {emulator, picture} from '../support/screen.js';
import {Boxes} from './apps/boxes.js';
import {builtApp} from './apps/built-app.js';

const program = builtApp('frames');

test("the bundle's frames look the same as stock Ink's", () => {
	chalk.level = 3;
	expect(stringWidth).not.toBe(ourStringWidth);
	const writes: string[] = JSON.parse(execFileSync(process.execPath, [program, '28'], {encoding: 'utf8'}));
	expect(writes).toHaveLength(28);
	const ours = emulator();
	for (const [step, write] of writes.entries()) {
		const stock = emulator();
		stock.write(renderToString(<Boxes step={step} />, {columns: 80}).replaceAll('\n', '\r\n'));
		ours.write(write);
		expect(ours.text()).toBe(stock.text());
		expect(picture(ours)).toEqual(picture(stock));
	}
});

test('every character that is taken to be narrow is one column wide, and joins no other', () => {
	const narrow = Array.from({length: 0x10000}, (_, code) => String.fromCharCode(code)).filter(isNarrow);
	expect(narrow.length).toBeGreaterThan(1000);
	expect(narrow.filter(character => stringWidth(`a${character}${character}`) !== 3)).toEqual([]);
});
