/** `homestretch convert`: any question file, written again as YAML, JSON or CSV. */
import {readPlayable} from '../formats/read.js';
import {type OutputFormat, writeQuestions} from '../formats/write.js';
import {print} from './print.js';
import type {Streams} from './streams.js';

/** Writes the questions to standard output, and what was left out to standard error. A bad file is a `Problem`. */
export async function runConvert(path: string, to: OutputFormat, {stdout, stderr}: Streams): Promise<number> {
	const {file, questions, skipped, warnings} = await readPlayable(path);
	const notes = [...skipped.map(({place, reason}) => `skipped ${place}: ${reason}`), ...warnings];
	await print(
		stderr,
		notes.map(note => `${file}: ${note}\n`),
	);
	await print(stdout, [await writeQuestions(questions, to)]);
	return 0;
}
