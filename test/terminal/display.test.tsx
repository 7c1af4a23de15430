import {Box, Text, useInput} from 'ink';
import SelectInput from 'ink-select-input';
import TextInput from 'ink-text-input';
import {type ReactElement, useEffect, useLayoutEffect, useState, useSyncExternalStore} from 'react';
import {afterEach, describe, expect, test, vi} from 'vitest';
import {type Display, openDisplay} from '../../source/terminal/display.js';
import {type Look, lookFor} from '../../source/terminal/look.js';
import {fakeTerminal, keys, restoredModes} from '../support/screen.js';

afterEach(() => void vi.useRealTimers());

function open(make: (display: Display) => ReactElement, options = {}, look: Partial<Look> = {}) {
	const screen = fakeTerminal(options);
	const display = openDisplay(screen.terminal, {...lookFor(screen.terminal.hints), ...look});
	display.show(make(display));
	return {...screen, display};
}

function Typing() {
	const [value, setValue] = useState('');
	return <TextInput value={value} onChange={setValue} />;
}

/** Fills the stage with a border, and says its size. */
function Stage({display}: {display: Display}) {
	const {stage} = useSyncExternalStore(display.subscribe, display.view);
	return (
		<Box width={stage.columns} height={stage.rows} borderStyle="single">
			<Text>{`${stage.columns}x${stage.rows}`}</Text>
		</Box>
	);
}

const typing = () => <Typing />;
const stage = (display: Display) => <Stage display={display} />;

describe('keys', () => {
	test('keys that come in one write do the same as slow typing, across a change of screen', () => {
		function Steps() {
			const [answers, setAnswers] = useState<string[]>([]);
			const [value, setValue] = useState('');
			const add = (answer: string) => setAnswers([...answers, answer]);
			const items = ['a', 'b', 'c'].map(label => ({label, value: label}));
			if (answers.length === 0) return <TextInput value={value} onChange={setValue} onSubmit={add} />;
			if (answers.length === 3) return <Text>{answers.join()}</Text>;
			return <SelectInput key={answers.length} items={items} onSelect={item => add(item.value)} />;
		}

		const screen = open(() => <Steps />);
		screen.press(`inflatiom${keys.backspace}n\r${keys.down}${keys.down}\r${keys.down}\r`);
		expect(screen.text()).toBe('inflation,c,b');
	});

	test('a screen that effects bring up in several steps is listening before the next key', () => {
		function Chain() {
			const [step, setStep] = useState(0);
			useInput(() => setStep(1), {isActive: step === 0});
			useEffect(() => setStep(step > 0 && step < 4 ? step + 1 : step), [step]);
			return step === 4 ? <Typing /> : null;
		}

		const screen = open(() => <Chain />);
		screen.press('xyz');
		expect(screen.text()).toBe('yz');
	});

	test('the newest handler sees a key first, and one that consumes it keeps it from Ink', () => {
		const screen = open(typing);
		const seen: string[] = [];
		screen.display.intercept(() => seen.push('old') < 0);
		const stop = screen.display.intercept(key => seen.push('new') > 0 && key.name === 'text' && key.text === '1');
		screen.press('1a');
		stop();
		screen.press('1');
		expect(seen).toEqual(['new', 'new', 'old', 'old']);
		expect(screen.text()).toBe('a1');
	});

	test('pastes, editing keys and unknown keys never reach Ink', () => {
		const screen = open(typing);
		screen.press(`a${keys.paste('x\ny')}${keys.home}${keys.delete}${keys.controlU}\u001B[1;5P${keys.controlZ}b`);
		expect(screen.text()).toBe('ab');
		expect(screen.ending()).toBeUndefined();
	});

	test('a hush lasts until no key has come for half a second, and listeners still hear', () => {
		vi.useFakeTimers();
		const screen = open(typing);
		const listener = vi.fn();
		screen.display.onKey(listener);
		screen.display.hush();
		for (const [waitMs, key] of [[499, 'a'] as const, [499, 'b'] as const, [500, 'c'] as const]) {
			vi.advanceTimersByTime(waitMs);
			screen.press(key);
		}

		expect(screen.text()).toBe('c');
		expect(listener).toHaveBeenCalledTimes(3);
	});

	test('Ctrl-C works during a hush, and puts the terminal back', () => {
		const screen = open(typing);
		expect(screen.modes()).toEqual({alternateScreen: true, cursorHidden: true, bracketedPaste: true, wrapping: false});
		screen.display.hush();
		screen.press(keys.controlC);
		expect(screen.ending()).toEqual({exitCode: 0});
		expect(screen.modes()).toEqual(restoredModes);
	});

	test('a live terminal answers a ping, and its answer is not a key', async () => {
		const screen = open(typing);
		const listener = vi.fn();
		screen.display.onKey(listener);
		expect(await screen.display.ping(2000)).toBe(true);
		expect(listener).not.toHaveBeenCalled();
	});

	test('a stalled or closed terminal fails a ping', async () => {
		vi.useFakeTimers();
		const screen = open(typing);
		screen.stall();
		const pings = [screen.display.ping(2000), screen.display.ping(9000)];
		await vi.advanceTimersByTimeAsync(2000);
		expect(await pings[0]).toBe(false);
		screen.terminal.close({exitCode: 0});
		expect([await pings[1], await screen.display.ping(2000)]).toEqual([false, false]);
		expect(vi.getTimerCount()).toBe(0);
	});
});

describe('the stage', () => {
	test.each([
		{columns: 0, rows: 0, size: '80x24', x: 0, y: 0},
		{columns: 40, rows: 20, size: '40x20', x: 0, y: 0},
		{columns: 120, rows: 41, size: '80x24', x: 20, y: 8},
		{columns: 65_535, rows: 65_535, size: '80x24', x: 210, y: 88},
	])('a window of $columns×$rows has a stage of $size in its middle', ({columns, rows, size, x, y}) => {
		const screen = open(stage, {columns, rows});
		expect(screen.text()).toContain(size);
		expect(screen.cell(x, y).character).toBe('┌');
	});

	test('the same screen returns after the window shrinks and grows', () => {
		const screen = open(stage);
		const before = screen.text();
		screen.resize(20, 5);
		expect(screen.lines().at(-1)).toBe(`└${'─'.repeat(18)}┘`);
		screen.resize(80, 24);
		expect(screen.text()).toBe(before);
	});

	test('a projector may ask for more, and give it back', async () => {
		const screen = open(stage, {columns: 120, rows: 40});
		const before = screen.text();
		screen.display.setStageLimit({columns: 200, rows: 30});
		await expect.poll(screen.text).toContain('120x30');
		screen.display.setStageLimit(undefined);
		await expect.poll(screen.text).toBe(before);
	});

	test('the view is the same object until it changes', () => {
		const screen = open(stage, {columns: 100, rows: 30});
		const view = screen.display.view();
		screen.resize(90, 30);
		screen.display.setLook({...view.look});
		expect(screen.display.view()).toBe(view);
	});

	test('what is too big for the stage is clipped, and nothing scrolls', () => {
		const rows = Array.from({length: 30}, (_, row) => String(row).padEnd(50, '.'));
		const big = (
			<Box width={50} flexShrink={0}>
				<Text>{rows.join('\n')}</Text>
			</Box>
		);
		expect(open(() => big, {columns: 40, rows: 20}).lines()).toEqual(rows.slice(0, 20).map(row => row.slice(0, 40)));
	});

	test('a change of colour depth shows at once, with no clear', async () => {
		const screen = open(() => <Text color="#123456">a</Text>);
		expect(screen.cell(0, 0).foreground).toBe('#123456');
		screen.display.setLook({...screen.display.view().look, colour: 'none'});
		await expect.poll(() => screen.cell(0, 0).foreground).toBeUndefined();
		expect(screen.bytes().split('\u001B[2J')).toHaveLength(2);
	});
});

describe('frames', () => {
	test("a component's own timer reaches the screen", async () => {
		function Timed() {
			const [word, setWord] = useState('before');
			useEffect(() => void setTimeout(() => setWord('after')), []);
			return <Text>{word}</Text>;
		}

		await expect.poll(open(() => <Timed />).text).toBe('after');
	});

	test('nothing is sent while the terminal is backed up, and then only the newest frame', () => {
		const screen = open(typing);
		screen.stall();
		const before = screen.bytes();
		for (const key of `x${keys.backspace}yz`) screen.press(key);
		expect(screen.bytes()).toBe(before);
		screen.stall(false);
		expect(screen.text()).toBe('yz');
		expect(screen.bytes()).not.toContain('x');
	});

	test('a suspended terminal is left alone, and drawn again when it returns', () => {
		const screen = open(typing);
		screen.press('a');
		screen.terminal.events.emit('leave');
		screen.press('b');
		expect([screen.text(), screen.modes()]).toEqual(['', restoredModes]);
		screen.terminal.events.emit('return');
		expect([screen.text(), screen.modes().alternateScreen]).toEqual(['ab', true]);
	});

	test('later updates go one terminal a turn, once each, and not at all after a close', async () => {
		const [first, second, closed] = [open(typing), open(typing), open(typing)];
		const order: string[] = [];
		const update = () => order.push('first');
		first.display.later(update);
		first.display.later(update);
		closed.display.later(() => order.push('closed'));
		second.display.later(() => order.push('second'));
		closed.terminal.close({exitCode: 0});
		setImmediate(() => order.push('other work'));
		await expect.poll(() => order).toEqual(['first', 'other work', 'second']);
	});

	test('closing unmounts the components, and leaves no listener or timer', () => {
		vi.useFakeTimers();
		const cleanUp = vi.fn();
		function Watched() {
			useEffect(() => cleanUp, []);
			return <Typing />;
		}

		const screen = open(() => <Watched />);
		screen.press(`a${keys.escape}`);
		screen.terminal.close({exitCode: 0});
		expect(cleanUp).toHaveBeenCalledOnce();
		expect(screen.terminal.events.eventNames()).toEqual([]);
		expect(vi.getTimerCount()).toBe(0);
	});
});

describe('errors', () => {
	function Fragile({place, display}: {place: string; display: Display}) {
		const [presses, setPresses] = useState(0);
		const breakIn = (here: string) => {
			if (presses > 0 && here === place) throw new Error('it\nbroke');
		};

		useInput(() => {
			breakIn('a key handler');
			setPresses(presses + 1);
		});
		useEffect(() => breakIn('an effect'));
		useLayoutEffect(() => breakIn('a layout effect'));
		useEffect(() => display.later(() => breakIn('a later update')));
		breakIn('a render');
		return <Text>{presses}</Text>;
	}

	test.each(['a render', 'an effect', 'a layout effect', 'a key handler', 'a later update'])(
		'an error in %s closes only its own terminal',
		async place => {
			const other = open(typing);
			const screen = open(display => <Fragile place={place} display={display} />);
			screen.press('ab');
			await expect.poll(screen.ending).toEqual({exitCode: 1, message: 'Homestretch had to stop: it broke.'});
			expect(screen.modes()).toEqual(restoredModes);
			other.press('fine');
			expect(other.text()).toBe('fine');
		},
	);

	test('effects that never settle close their terminal instead of holding up the rest', () => {
		function Restless() {
			const [count, setCount] = useState(0);
			useEffect(() => setCount(count + 1));
			return null;
		}

		expect(open(() => <Restless />).ending()?.exitCode).toBe(1);
	});
});

describe('for a screen reader', () => {
	const aloud = () => open(typing, {columns: 20, rows: 5}, {screenReader: true});

	test('only plain lines are written, and the stage is 80×24', () => {
		const screen = aloud();
		screen.press('a');
		screen.display.say('One\u001B[31m.');
		screen.display.echo('ab');
		screen.display.say('Two.');
		screen.terminal.close({exitCode: 0});
		expect(screen.bytes()).toBe('One.\r\nab\r\nTwo.\r\n');
		expect(screen.display.view().stage).toEqual({columns: 80, rows: 24});
	});

	test('a backspace rubs out one whole character, and never the line before', () => {
		const screen = aloud();
		screen.display.say('Name?');
		screen.display.echo('\bZさe\u0308\b\bo');
		expect(screen.text()).toBe('Name?\nZo');
	});

	test('a terminal that is backed up is kept only the newest lines', () => {
		const screen = aloud();
		screen.stall();
		for (let line = 0; line < 5000; line++) screen.display.say(`Line ${line}.`);
		screen.stall(false);
		expect(screen.bytes()).toMatch(/^\r\nLine \d+\.\r\n.*Line 4999\.\r\n$/s);
		expect(screen.bytes().length).toBeLessThan(10_000);
	});

	test('it can be turned on and off in the middle of a game', async () => {
		const screen = open(typing);
		const {look} = screen.display.view();
		screen.display.say('Unheard.');
		screen.display.setLook({...look, screenReader: true});
		screen.display.say('Heard.');
		screen.press('abc');
		expect([screen.text(), screen.modes()]).toEqual(['Heard.', restoredModes]);
		screen.display.setLook(look);
		await expect.poll(screen.text).toBe('abc');
	});
});
