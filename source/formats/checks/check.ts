/** The one step that every format's entries go through. */
import type {Question} from '../../questions/question.js';
import type {Entry, Found, Skip} from '../entry.js';
import {limitQuestions} from '../limits.js';
import {markedAs, type ReadOptions} from '../options.js';
import {refuseNonsense} from './nonsense.js';
import {settle} from './settle.js';

/** The questions that can be asked, and what became of the rest. */
export type Checked = {
	format: string;
	questions: Question[];
	/** Where each of the questions is, such as "row 7". */
	places: string[];
	skipped: Skip[];
	warnings: string[];
};

/** Refuses a misreading, makes the text plain, and sorts the entries into questions and skipped ones. */
export async function check(found: Found, options: ReadOptions): Promise<Checked> {
	const {format, entries, warnings = [], markup} = found;
	limitQuestions(entries.length);
	if (markup !== 'literal' && !options.columns) refuseNonsense(found);
	const plainDraft = markup === 'literal' ? undefined : (await import('../markup/plain.js')).plainDraft;
	const checked: Checked = {format, questions: [], places: [], skipped: [], warnings: [...warnings]};
	const settled = (entry: Entry) =>
		'reason' in entry ? entry : settle(plainDraft?.(entry, markup === 'html') ?? entry, checked.warnings);
	for (const entry of entries) {
		const question = settled(entry);
		if ('reason' in question) checked.skipped.push(question);
		else {
			checked.questions.push(markedAs(question, options));
			checked.places.push(entry.place);
		}
	}

	return checked;
}
