/** `homestretch convert`: any question file, written again in another format. */
import {extname} from 'node:path';
import {outputFormats} from '../formats/options.js';
import {readPlayable} from '../formats/read.js';
import {writeQuestions} from '../formats/write.js';
import {Problem} from '../text/problem.js';
import {print} from './print.js';
import type {ConvertRequest} from './request.js';
import {saveFile} from './save-file.js';
import type {Streams} from './streams.js';

/** Writes the questions out, and what was left out to standard error. A bad file is a `Problem`. */
export async function runConvert(request: ConvertRequest, {stdout, stderr}: Streams): Promise<number> {
	const {output} = request;
	const to = request.to ?? outputFormats.find(format => `.${format}` === extname(output ?? '').toLowerCase()) ?? 'yaml';
	if (to === 'xlsx' && output === undefined) throw new Problem('A workbook needs a name, as in --output quiz.xlsx.', 2);

	const {file, questions, skipped, warnings} = await readPlayable(request.file, request.reading);
	const notes = [...skipped.map(({place, reason}) => `skipped ${place}: ${reason}`), ...warnings];
	await print(
		stderr,
		notes.map(note => `${file}: ${note}\n`),
	);
	const content = await writeQuestions(questions, to);
	await (output === undefined
		? print(stdout, [String(content)])
		: saveFile(output, Buffer.from(content), request.file));
	return 0;
}
