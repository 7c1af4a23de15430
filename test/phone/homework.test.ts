/** Homework in a real browser. */
import {expect, test} from 'vitest';
import {makeQuestion} from '../../source/questions/question.js';
import {setHomework} from '../../source/results/homework.js';
import {changeResults} from '../../source/results/use-file.js';
import {libraryOf} from '../support/app.js';
import {builtPage, expectAccessible, sees, tap, useBrowser} from '../support/browser.js';
import {serveStudy} from '../support/studying.js';

const open = useBrowser();
const pageFile = builtPage();

test('finished homework opens again from the list, on its mark and its misses', async () => {
	const fields = {question: 'Which tissue carries water?', answer: 'Xylem', wrong: ['Phloem']};
	const {port, pupil, folder} = await serveStudy(libraryOf([fields]), {pageFile});
	const homework = {classId: pupil.classId, title: 'Plants', dueDay: '2999-01-01', questions: [makeQuestion(fields)]};
	changeResults(folder, database => setHomework(database, homework));
	const page = await open(port, '/homework');
	await page.getByLabel('Your own code').fill(pupil.code);
	for (const label of ['Sign in', /^Plants/, /Phloem/, 'Next question', /Xylem/]) await tap(page, label);
	await sees(page, 'See your mark');
	expect(await page.content()).not.toContain('Your answers are saved');
	for (const label of ['See your mark', 'Back to your list']) await tap(page, label);
	await sees(page, '0 out of 1');
	await expectAccessible(page);
	await tap(page, /^Plants/);
	await sees(page, 'You said "Phloem".');
	await page.getByText('Show the answer').click();
	await sees(page, 'Xylem');
	await expectAccessible(page);
});
