import {expect, test} from 'vitest';
import {yamlForTests} from '../../scripts/yaml-loader.js';
import {saved} from './scratch.js';

const load = yaml => yamlForTests.load(saved(yaml, 'questions.yaml'));

test('the bank becomes a module of its questions', async () => {
	const source = await load('trade:\n  money:\n    - {question: Price?, answer: 1.50}');
	const {default: questions} = await import(`data:text/javascript,${encodeURIComponent(source)}`);
	expect(questions).toMatchObject([{answer: '1.50', pack: 'trade', topic: 'money'}]);
});

test('a question that would be skipped fails the build', async () => {
	await expect(load('- {question: A?, answer: a}\n- {question: B?}')).rejects.toThrow(/line 2: "B\?" has no answer/);
});
