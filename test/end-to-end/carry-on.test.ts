/** A lesson cannot be lost: to a killed process, a stopped one, or a results file that fails. */
import {readFileSync, rmSync} from 'node:fs';
import {parse} from 'csv-parse/sync';
import {describe, expect, test} from 'vitest';
import {builtProgram} from '../support/built-program.js';
import {startBuiltServer} from '../support/built-server.js';
import {keys} from '../support/screen.js';
import {connect} from '../support/ssh-client.js';
import {doorOf, play, setSize, teachersComputer} from './lesson.js';

const program = builtProgram();

describe.skipIf(process.platform === 'win32')('in a real terminal', () => {
	test('a lesson of 30 that is killed in mid-round is finished, with every marked answer counted once', async () => {
		const {file, run, report} = teachersComputer(program);
		const first = run();
		const {code, arrive} = await doorOf(first);
		const names = Array.from({length: 30}, (_, index) => `Pupil-${index + 10}`);
		const [rightOf, answeredBy] = [index => index % 7, index => 1 + (index % 4)];
		const pupils = await Promise.all(names.map(arrive));
		await first.shows(/30 pupils here/);
		first.press(keys.enter);
		await Promise.all(pupils.map((pupil, index) => play(pupil, 1, answeredBy(index), rightOf(index))));
		first.signal('SIGKILL');
		await first.exitStatus();
		rmSync(file);

		const second = run();
		await second.shows(
			new RegExp(`fruit\\.csv\\) stopped a moment ago, with 30 pupils.*Carry on with lesson ${code}\\? \\(Y/N\\)`, 's'),
		);
		second.press('y\r');
		await second.shows(/Paused\s+0 of 30 pupils here/);
		second.press('y');
		const door = await doorOf(second);
		const returned = await Promise.all(names.map(door.arrive));
		await Promise.all(returned.map(pupil => pupil.waitFor('Paused')));
		second.press(keys.enter);
		await Promise.all(returned.map((pupil, index) => play(pupil, answeredBy(index) + 1, setSize, rightOf(index))));
		await second.shows(/The class built/);

		const saved = report().map(({player, room, outcome, money, asked}) => [
			player,
			room,
			outcome,
			Number(money),
			Number(asked),
		]);
		expect(saved.sort()).toEqual(names.map((name, index) => [name, code, 'finished', 1000 * rightOf(index), setSize]));
		const answers = report('--answers').map(({player, question}) => `${player} ${question}`);
		expect([answers.length, new Set(answers).size]).toEqual([30 * setSize, 30 * setSize]);
	}, 180_000);

	test('a lesson is offered until it is ended, but not with --new, nor while its process lives', async () => {
		const {run} = teachersComputer(program);
		const end = async projector => {
			await projector.shows(/Nobody is here yet/);
			projector.press(keys.escape);
			await projector.shows(/End the lesson for everyone/);
			projector.press('y');
			await projector.shows(/The lesson is over/);
			return projector.output();
		};

		const first = run();
		const {code} = await doorOf(first);
		first.signal('SIGSTOP');
		expect(await end(run())).not.toContain(code);
		first.signal('SIGKILL');
		await first.exitStatus();
		expect(await end(run('--new'))).not.toContain(code);

		for (const [key, isSame] of [
			['n', false],
			['y', true],
		]) {
			const asked = run();
			await asked.shows(new RegExp(`Carry on with lesson ${code}`));
			asked.press(key);
			expect((await end(asked)).includes(`--room ${code}`)).toBe(isSame);
		}

		expect(await end(run())).not.toContain(code);
	}, 120_000);

	test('results that cannot be saved are written somewhere else, and the teacher is told where', async () => {
		const projector = teachersComputer(program, '/dev/null/homestretch').run();
		await projector.shows(/Results are not being saved/);
		const ann = await (await doorOf(projector)).arrive('Ann');
		await projector.shows(/1 pupil here/);
		projector.press(keys.enter);
		await play(ann, 1, 3, 2);
		projector.press(keys.controlC);
		expect(await projector.exitStatus()).toBe(0);

		const paths = projector.output().match(/\/\S+lesson-\S+\.csv/g);
		const [games, answers] = paths.map(path => parse(readFileSync(path), {bom: true, columns: true}));
		expect(games).toMatchObject([{player: 'Ann', game: 'class', money: '2000', right: '2', asked: '3'}]);
		expect(answers.map(({right}) => right)).toEqual(['1', '1', '0']);
	});
});

test.each(['SIGKILL', 'SIGTERM'])('after %s, serve brings its rooms back, and a player gets her seat', async signal => {
	const first = await startBuiltServer(program);
	const ann = await connect({port: first.port, name: 'Ann', command: 'room road --no-motion'});
	const [, code] = /Room (\w{4})/.exec(await ann.waitFor(/Room \w{4}/));
	ann.press(keys.enter);
	await ann.waitFor("Ann's turn");
	ann.press(keys.space);
	const [rolled] = /Rolled \d/.exec(await ann.waitFor(/Rolled \d/));
	first.signal(signal);
	await first.exitStatus();

	const second = await startBuiltServer(program, [], {HOMESTRETCH_HOME: first.home});
	await second.logged(new RegExp(`Room ${code} is back`));
	const back = await connect({port: second.port, name: 'Ann', command: '--no-motion'});
	await back.waitFor('Paused');
	back.press(keys.enter);
	expect(await back.waitFor(rolled)).toContain(`Room ${code}`);
});
