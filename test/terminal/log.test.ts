import {existsSync} from 'node:fs';
import {join} from 'node:path';
import {spawn} from '@lydell/node-pty';
import {expect, onTestFinished, test, vi} from 'vitest';
import {scratchFolder} from '../support/scratch-folder.js';
import {builtApp} from './apps/built-app.js';

const program = builtApp('logging');

test.skipIf(process.platform === 'win32')(
	'a log that is not read holds up nothing, and counts what it lost',
	async () => {
		const done = join(scratchFolder(), 'done');
		// The shell keeps the pty open until all of it has been read.
		const pty = spawn('sh', ['-c', '"$@"; read _', 'sh', process.execPath, program, done], {});
		onTestFinished(() => pty.kill('SIGKILL'));
		let received = '';
		pty.onData(text => {
			received += text;
		});
		pty.pause();
		await vi.waitFor(() => expect(existsSync(done)).toBe(true), 30_000);
		pty.resume();
		await vi.waitFor(() => expect(received).toContain('was not reading.'), 30_000);

		const lines = received.trimEnd().split('\r\n');
		const lostCount = Number(lines.pop().replace(/\D/g, ''));
		expect(lines).toEqual(Array.from({length: 100_000 - lostCount}, (_, index) => `line ${index + 1}`));
	},
);
