/** The way in to every question file. */
import type {Question} from '../questions/question.js';
import {cleanLine} from '../text/clean.js';
import {Problem} from '../text/problem.js';
import {grouped} from '../text/wording.js';
import {FileFault, type Found} from './entry.js';
import {limitQuestions} from './limits.js';
import {loadBytes} from './load.js';
import {markedAs, type ReadOptions} from './options.js';
import {readBytes} from './recognise.js';
import {settle} from './settle.js';

/** What a file gave. */
export type Reading = {
	/** The path as it was given, safe to show. */
	file: string;
	format: string;
	questions: Question[];
	/** Where each of the questions is, such as "row 7". */
	places: string[];
	skipped: {place: string; reason: string}[];
	warnings: string[];
};

const reasonsShown = 3;

/** Reads a file in any format. Throws a `Problem` if it is missing, broken, ambiguous or over the limits. */
export async function readQuestionFile(path: string, options: ReadOptions = {}): Promise<Reading> {
	const file = cleanLine(path);
	try {
		return settleAll(file, await readBytes(await loadBytes(path), options), options);
	} catch (error) {
		if (error instanceof FileFault) {
			throw new Problem(`${file}${error.place ? `, ${error.place}` : ''}: ${error.message}`);
		}

		throw error;
	}
}

/** The same, but a file with no usable question is a `Problem` too, which gives the first few reasons. */
export async function readPlayable(path: string, options: ReadOptions = {}): Promise<Reading> {
	const reading = await readQuestionFile(path, options);
	const {file, format, questions, skipped} = reading;
	if (questions.length > 0) {
		return reading;
	}

	if (skipped.length === 0) {
		throw new Problem(`${file}: it was read as ${format}, but has no questions filled in. Add some.`);
	}

	const reasons = skipped.slice(0, reasonsShown).map(({place, reason}) => `\n  ${place}: ${reason}`);
	const more = skipped.length - reasonsShown;
	const rest = more > 0 ? `\n  and ${grouped(more)} more, which "homestretch check" lists.` : '';
	throw new Problem(`${file}: none of its questions can be asked.${reasons.join('')}${rest}`);
}

/** Sorts what a reader found into questions and skipped ones. */
function settleAll(file: string, {format, entries, warnings = []}: Found, options: ReadOptions): Reading {
	limitQuestions(entries.length);
	const reading: Reading = {file, format, questions: [], places: [], skipped: [], warnings: [...warnings]};
	for (const entry of entries) {
		const settled = 'reason' in entry ? entry : settle(entry, warning => reading.warnings.push(warning));
		if ('reason' in settled) {
			reading.skipped.push(settled);
		} else {
			reading.questions.push(markedAs(settled, options));
			reading.places.push(entry.place);
		}
	}

	return reading;
}
