import {Chalk} from 'chalk';
import fc from 'fast-check';
import {expect, test} from 'vitest';
import {FrameWriter} from '../../source/terminal/frame-writer.js';
import {Frame} from '../../source/terminal/ink/frame.js';
import type {ColourDepth} from '../../source/terminal/look.js';
import {emulator, picture} from '../support/screen.js';

const chalk = new Chalk({level: 3});
const stage = {columns: 24, rows: 4};
type Stroke = [x: number, y: number, text: string];

function frameOf(strokes: Stroke[], colour: ColourDepth = 'true', ascii = false) {
	const frame = new Frame(stage, {colour, ascii});
	for (const [x, y, text] of strokes) frame.write(x, y, text, {transformers: []});
	return frame;
}

/** Draws each frame in turn, and gives the terminal and what the last frame cost. */
function draw(frames: Frame[], window = stage) {
	const screen = emulator(window);
	const writer = new FrameWriter(window, stage, true);
	const outputs = frames.map(frame => writer.draw(frame));
	screen.write(`\u001B[?7l${outputs.join('')}`);
	return {...screen, outputs, last: outputs.at(-1)};
}

const style = fc.constantFrom(
	...[
		chalk.reset,
		chalk.bold,
		chalk.dim,
		chalk.bold.dim,
		chalk.inverse,
		chalk.underline.red,
		chalk.italic.bgBlueBright,
	],
	...[chalk.hex('#123456').bgHex('#fedcba'), chalk.ansi256(99), chalk.bgAnsi256(200).bold],
);
const glyph = fc.constantFrom('a', 'b', ' ', ' '.repeat(12), 'x'.repeat(14), '█', 'さ', 'くら', 'e\u0308', '😀');
const run = fc.tuple(style, fc.array(glyph, {maxLength: 5})).map(([paint, glyphs]) => paint(glyphs.join('')));
const line = fc.array(run, {maxLength: 3}).map(runs => runs.join(''));
const strokes = fc.array(fc.tuple(fc.integer({min: -3, max: 24}), fc.integer({min: -1, max: 4}), line), {maxLength: 8});

test('any run of frames ends the same as a fresh drawing of the last, with no bare line feed and one clear', () => {
	const window = fc.constantFrom(stage, {columns: 29, rows: 7});
	fc.assert(
		fc.property(fc.array(fc.tuple(strokes, fc.boolean()), {minLength: 1, maxLength: 6}), window, (steps, size) => {
			let painted: Stroke[] = [];
			const frames = steps.map(([more, keepsOld]) => {
				painted = keepsOld ? [...painted, ...more] : more;
				return frameOf(painted);
			});
			const screen = draw(frames, size);
			expect(picture(screen, size)).toEqual(picture(draw(frames.slice(-1), size), size));
			expect(screen.outputs.join('')).not.toMatch(/(?<!\r)\n|\[2J.*\[2J/s);
		}),
		{numRuns: 300},
	);
});

test('a line is shown just as the terminal would show it unaided', () => {
	fc.assert(
		fc.property(line, text => {
			const unaided = emulator({columns: 300, rows: 4});
			unaided.write(text);
			// The last column is left out, because a wide character that it cuts is blanked.
			const compared = {columns: stage.columns - 1, rows: 1};
			expect(picture(draw([frameOf([[0, 0, text]])]), compared)).toEqual(picture(unaided, compared));
		}),
	);
});

test.each([
	['nothing', 'time 10', 'time 10', ''],
	['the next letter', 'ab', 'abc', 'c'],
	['the last digit', 'time 10', 'time 11', '\b1'],
	['two cells close together', 'a-b-c', 'a-B-C', '\b\b\bB-C'],
	['the end of a line', 'a long line', 'a', '\u001B[9D\u001B[K'],
	['a long gap', `${'x'.repeat(20)}.`, `${' '.repeat(20)}.`, '\r\u001B[20X'],
	['only the colour of a space', 'a b', `a${chalk.red(' ')}b`, ''],
	['one mark', chalk.red('a'), chalk.red(`a${chalk.bold('b')}`), '\u001B[1mb'],
])('a change of %s takes few bytes', (_, before, after, bytes) => {
	expect(draw([frameOf([[0, 1, before]]), frameOf([[0, 1, after]])]).last).toBe(bytes);
});

test.each([
	['true', '#123456', '#123456'],
	['true', '#ff8700', 208],
	['256', '#fe8801', 208],
	['256', '#313131', 236],
	['16', '#f01010', 9],
	['none', '#f01010', undefined],
] as const)('at depth %s, %s is sent as %s', (depth, hex, shown) => {
	const screen = draw([frameOf([[0, 0, chalk.hex(hex).bgHex(hex)('a')]], depth)]);
	expect(screen.cell(0, 0)).toMatchObject({foreground: shown, background: shown});
});

test('a terminal of 16 colours is sent only their own codes', () => {
	const {last} = draw([frameOf([[0, 0, chalk.ansi256(196).bgGreen('a')]], '16')]);
	expect(last).toContain('\u001B[91;42ma');
});

test('with no colour, bold, inverse and underline remain', () => {
	const {last} = draw([frameOf([[0, 0, chalk.red.dim.bold.inverse.underline('a')]], 'none')]);
	expect(last).toContain('\u001B[1;4;7ma');
});

test('no title, link or control character gets through', () => {
	const screen = draw([frameOf([[0, 0, 'a\u001B]0;title\u0007b\u001B]8;;x\u001B\\c\r\u0007\u009B2Jd']])]);
	expect(screen.last).toBe('\u001B[m\u001B[2J\u001B[Habcd');
});

test('in ASCII, the ellipsis of text cut short is a full stop', () => {
	expect(draw([frameOf([[0, 0, 'Alexa…']], 'true', true)]).text()).toBe('Alexa.');
});

test('an accent stays on its letter when the cursor parts them', () => {
	expect(draw([frameOf([[0, 0, `Zo${chalk.inverse('e')}\u0308|`]])]).cell(2, 0).character).toBe('e\u0308');
});

test.each(['❤️', '👩‍👩‍👧', '🇬🇧', '👍🏽'])('%s, whose width terminals disagree on, moves no border', emoji => {
	const screen = draw([frameOf([[0, 0, 'ab |   |']]), frameOf([[0, 0, `${emoji} |   |`]])]);
	const row = Array.from({length: 8}, (_, x) => screen.cell(x, 0).character);
	expect(row.slice(2).join('')).toBe(' |   |');
	expect(row).not.toContain('b');
});
