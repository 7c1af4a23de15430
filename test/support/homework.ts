/** Runs the built program as a teacher does, and does homework as pupils do. */
import {spawnSync} from 'node:child_process';
import {writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect} from 'vitest';
import {startBuiltServer} from './built-server.js';
import {askedIn, fruit} from './fruit.js';
import {connectPhone} from './phone.js';
import {until} from './pty.js';
import {connect} from './ssh-client.js';

/** A teacher's commands and servers, all in one data folder. `env` is read at each start, so a test can change it. */
export function teacherAt(program: string, folder: string, env: Record<string, string> = {}) {
	const run = (...words: string[]) =>
		spawnSync(process.execPath, [program, ...words], {env: {...env, HOMESTRETCH_HOME: folder}, encoding: 'utf8'});
	return {
		run,
		/** Sets the first few `fruit` questions, and gives the code with what was printed. */
		set(className: string, count: number, ...words: string[]) {
			const file = join(folder, 'fruit.json');
			writeFileSync(file, JSON.stringify(fruit.slice(0, count)));
			const ran = run('homework', 'set', '--class', className, '--questions', file, '--due', 'tomorrow', ...words);
			expect(ran.status, ran.stderr).toBe(0);
			return {...ran, file, code: /code is (\w+)/.exec(ran.stdout)[1]};
		},
		async serve(...words: string[]) {
			const server = await startBuiltServer(program, ['--web-port', '0', ...words], {...env, HOMESTRETCH_HOME: folder});
			return {...server, webPort: Number(/http:\/\/127.0.0.1:(\d+)/.exec(server.log())?.[1])};
		},
	};
}

/** Opens an address on a phone, and gives a personal code. */
export async function onPhone({webPort}, place: string, pupil: string) {
	const phone = await connectPhone(webPort, {place});
	expect(await phone.enter({pupil})).toBeUndefined();
	return phone;
}

/** Answers questions on a phone, rightly or not, and goes on after each. */
export async function tapThrough(phone, ...marks: boolean[]) {
	for (const isRight of marks) {
		expect(await phone.tap(isRight ? askedIn(phone.controls().text) : 'Nope')).toBeUndefined();
		await phone.tap(0);
	}
}

/** Connects with a command, and gives a personal code. */
export async function overSsh({port}, command: string | undefined, pupil: string) {
	const terminal = await connect({port, command});
	await terminal.waitFor('What is your code?');
	terminal.press(pupil);
	await terminal.waitFor(pupil);
	terminal.press('\r');
	return terminal;
}

/** Answers questions at a terminal, rightly or not, and goes on after each. */
export async function pressThrough(terminal, ...marks: boolean[]) {
	for (const isRight of marks) {
		const wanted = shown => new RegExp(` ([ABC])  ${isRight ? askedIn(shown) : 'Nope'}`).exec(shown);
		terminal.press((await until(terminal, shown => !shown.includes('Because') && wanted(shown)))[1]);
		await terminal.waitFor(isRight ? 'Right: ' : 'No. It was');
		await terminal.waitFor('Enter next');
		terminal.press('\r');
		await terminal.waitFor(shown => !/Because|Right: |No\. It was/.test(shown));
	}
}
