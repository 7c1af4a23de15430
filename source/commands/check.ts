/** `homestretch check`: what each file gave, what was skipped and why. */
import {type Reading, readQuestionFile} from '../formats/read.js';
import {review} from '../formats/review.js';
import {Problem} from '../text/problem.js';
import {counted, grouped, listed} from '../text/wording.js';
import {print} from './print.js';
import type {QuestionFiles} from './request.js';
import type {Streams} from './streams.js';

const topicsShown = 12;

/** Reports on every file, even after one fails. Gives 1 if any file gave no questions. */
export async function runCheck({files, reading: options}: QuestionFiles, {stdout, stderr}: Streams): Promise<number> {
	const reports: string[] = [];
	const faults: string[] = [];
	for (const file of files) {
		try {
			const reading = await readQuestionFile(file, options);
			reports.push(`${report(reading).join('\n')}\n`);
			if (reading.questions.length === 0) {
				const remedy = reading.skipped.length > 0 ? 'Mend those that were skipped.' : 'Fill some in.';
				throw new Problem(`${reading.file}: it gives no questions. ${remedy}`);
			}
		} catch (error) {
			if (!(error instanceof Problem)) {
				throw error;
			}

			faults.push(`${error.message}\n`);
		}
	}

	await print(stdout, [reports.join('\n')]);
	await print(stderr, faults);
	return faults.length > 0 ? 1 : 0;
}

/** One file's lines. The first question is shown so that columns read the wrong way round stand out. */
function report(reading: Reading): string[] {
	const {file, format, questions, skipped, warnings} = reading;
	const [first] = questions;
	const topics = [...new Set(questions.flatMap(({topic}) => topic ?? []))];
	const more = topics.length > topicsShown ? [`${grouped(topics.length - topicsShown)} more`] : [];
	return [
		`${file}: ${counted(questions.length, 'question')} read as ${format}, ${grouped(skipped.length)} skipped.`,
		...(first ? [`  First question: ${first.question}`, `  Its answer: ${first.answer}`] : []),
		...(topics.length > 0 ? [`  Topics: ${listed([...topics.slice(0, topicsShown), ...more])}`] : []),
		...skipped.map(({place, reason}) => `  Skipped ${place}: ${reason}`),
		...[...warnings, ...review(reading)].map(warning => `  Warning: ${warning}`),
	];
}
