/** Study with the built program, over real SSH. */
import {expect, test} from 'vitest';
import {builtProgram} from '../support/built-program.js';
import {startBuiltServer} from '../support/built-server.js';
import {fruitOptions} from '../support/fruit.js';
import {scratchFolder} from '../support/scratch-folder.js';
import {connect} from '../support/ssh-client.js';

const program = builtProgram();

test('a grade outlives a killed server', async () => {
	const env = {HOMESTRETCH_HOME: scratchFolder()};
	const questions = fruitOptions();
	const first = await startBuiltServer(program, questions, env);
	const before = await connect({port: first.port, command: 'study --new-cards 2'});
	await before.waitFor('Say apple.');
	before.press('apple\r');
	await before.waitFor('Right: apple');
	first.signal('SIGKILL');
	await first.exitStatus();

	const {port} = await startBuiltServer(program, questions, env);
	const after = await connect({port, command: 'study --new-cards 2'});
	await after.waitFor('Say banana.');
	expect(after.text()).toContain('0 of 1 done');
});
