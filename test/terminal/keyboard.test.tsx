import {Text, useInput} from 'ink';
import SelectInput from 'ink-select-input';
import TextInput from 'ink-text-input';
import {useEffect, useState} from 'react';
import {afterEach, describe, expect, test, vi} from 'vitest';
import {keys, restoredModes} from '../support/screen.js';
import {open, Typing, typing} from './apps/open.js';

afterEach(() => void vi.useRealTimers());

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

	test('keys are ignored until none has come for half a second, and listeners still hear', () => {
		vi.useFakeTimers();
		const screen = open(typing);
		const listener = vi.fn();
		screen.display.onKey(listener);
		screen.display.ignoreKeysUntilIdle();
		for (const [waitMs, key] of [[499, 'a'] as const, [499, 'b'] as const, [500, 'c'] as const]) {
			vi.advanceTimersByTime(waitMs);
			screen.press(key);
		}

		expect(screen.text()).toBe('c');
		expect(listener).toHaveBeenCalledTimes(3);
	});

	test('Ctrl-C works while keys are ignored, and puts the terminal back', () => {
		const screen = open(typing);
		expect(screen.modes()).toEqual({alternateScreen: true, cursorHidden: true, bracketedPaste: true, wrapping: false});
		screen.display.ignoreKeysUntilIdle();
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
