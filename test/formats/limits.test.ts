import {expect, test} from 'vitest';
import {largeFiles, oversizedFiles} from './large-files.js';
import {problem, read} from './scratch.js';

test.each(Object.keys(largeFiles))('50,001 questions in %s are refused, and fewer are read', async format => {
	const reading = await read(largeFiles[format](300));
	expect(reading).toMatchObject({format, skipped: []});
	expect(reading.questions.at(-1).answer).toBe('Monopoly 299');
	await expect(read(largeFiles[format](50_001))).rejects.toMatchObject(problem(/more than 50,000 questions/));
});

test('a title and headings do not count towards the 50,000', async () => {
	expect((await read(largeFiles.CSV(50_000))).questions).toHaveLength(50_000);
});

test.each(oversizedFiles)('$name is refused', async ({make, says}) => {
	await expect(read(make())).rejects.toMatchObject(problem(says));
});

test('brackets and commas in the text of YAML are not taken for a long list', async () => {
	const item = (question, answer) => `- question: ${question}\n  answer: ${answer}\n`;
	const file = item('Is 1 in [0, 1)?', 'No') + item('Count?', '1,'.repeat(50)).repeat(1100) + item('In (0, 1]?', 'Yes');
	expect((await read(file)).questions).toHaveLength(1102);
});
