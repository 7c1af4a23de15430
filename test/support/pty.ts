/** A real program in a real pty, with an emulated screen at the other end. */
import {spawn} from '@lydell/node-pty';
import {onTestFinished, vi} from 'vitest';
import {scratchFolder} from './scratch-folder.js';
import {emulator} from './screen.js';

type Options = {columns?: number; rows?: number; env?: Record<string, string>; cwd?: string};

/** Retries until a check gives something, and gives that. On failure the error shows the screen. */
export function until<Found>(screen: {text(): string}, check: (shown: string) => Found) {
	const look = () => {
		const found = check(screen.text());
		if (!found) throw new Error(`The screen never passed ${check}:\n${screen.text()}`);
		return found;
	};

	return vi.waitFor(look, {timeout: 30_000, interval: 10});
}

/** Runs a program with an empty home folder and no ssh agent. It is killed if it outlives the test. */
export function runInPty(
	program: string,
	words: (string | number)[],
	{columns = 80, rows = 24, env, cwd}: Options = {},
) {
	const screen = emulator({columns, rows});
	const pty = spawn(program, words.map(String), {
		cols: columns,
		rows,
		cwd,
		env: {PATH: process.env.PATH, HOME: scratchFolder(), TERM: 'xterm', ...env},
	});
	let output = '';
	let exit: {exitCode: number} | undefined;
	pty.onData(text => {
		output += text;
		screen.write(text);
	});
	pty.onExit(how => {
		exit = how;
	});
	screen.onReply(reply => exit || pty.write(reply));
	onTestFinished(() => void (exit || pty.kill('SIGKILL')));

	return {
		...screen,
		/** Everything that the program has written. */
		output: () => output,
		press: (pressed: string) => pty.write(pressed),
		signal: (name: string) => pty.kill(name),
		waitFor: (wanted: string) => until(screen, shown => shown.includes(wanted)),
		resize(newColumns: number, newRows: number) {
			screen.resize(newColumns, newRows);
			pty.resize(newColumns, newRows);
		},
		/** Waits for the program to end. */
		exitStatus: async () => (await until(screen, () => exit)).exitCode,
	};
}
