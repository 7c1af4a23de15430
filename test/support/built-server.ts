/** The built program's `serve`, as a service would run it: away from any terminal, and logging to a file. */
import {spawn} from 'node:child_process';
import {once} from 'node:events';
import {closeSync, openSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import {onTestFinished} from 'vitest';
import {until} from './pty.js';
import {scratchFolder} from './scratch-folder.js';

/** Starts serving on a free port, and waits until it is ready. */
export async function startBuiltServer(program: string, words: string[] = [], env: Record<string, string> = {}) {
	const home = scratchFolder();
	const logPath = join(home, 'log');
	const file = openSync(logPath, 'w');
	const child = spawn(process.execPath, [program, 'serve', '--port', '0', ...words], {
		env: {HOMESTRETCH_HOME: home, ...env},
		stdio: ['ignore', file, file],
	});
	closeSync(file);
	const exited = once(child, 'exit').then(([exitCode]) => exitCode);
	onTestFinished(async () => {
		child.kill('SIGKILL');
		await exited;
	});

	const log = {text: () => readFileSync(logPath, 'utf8')};
	const [, port, fingerprint] = await until(log, text => /ssh -p (\d+).*(SHA256:\S+)\n/s.exec(text));
	return {
		home,
		port: Number(port),
		fingerprint,
		log: log.text,
		logged: (line: RegExp) => until(log, text => line.test(text)),
		signal: (name: NodeJS.Signals) => void child.kill(name),
		exitStatus: () => exited,
	};
}
