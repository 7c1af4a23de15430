/** `homestretch convert`: any question file, written again in another format. */
import {extname} from 'node:path';
import {readPlayable} from '../formats/read.js';
import {type OutputFormat, writeQuestions} from '../formats/write.js';
import {print} from './print.js';
import type {ConvertRequest} from './request.js';
import {saveFile} from './save-file.js';
import type {Streams} from './streams.js';

const formatsByEnding: Record<string, OutputFormat> = {'.json': 'json', '.csv': 'csv'};

/** Writes the questions out, and what was left out to standard error. A bad file is a `Problem`. */
export async function runConvert(request: ConvertRequest, {stdout, stderr}: Streams): Promise<number> {
	const {output, to = formatsByEnding[extname(output ?? '').toLowerCase()] ?? 'yaml'} = request;
	const {file, questions, skipped, warnings} = await readPlayable(request.file, request.reading);
	const notes = [...skipped.map(({place, reason}) => `skipped ${place}: ${reason}`), ...warnings];
	await print(
		stderr,
		notes.map(note => `${file}: ${note}\n`),
	);
	const content = [await writeQuestions(questions, to)];
	await (output === undefined ? print(stdout, content) : saveFile(output, content, request.file));
	return 0;
}
