/** Writes questions as YAML, JSON or CSV that read back the same. */
import type {Question} from '../questions/question.js';
import {csvRow, csvStart} from '../text/csv.js';

/** The formats that can be written. */
export type OutputFormat = 'yaml' | 'json' | 'csv';

/** Gives a whole file's text. */
export async function writeQuestions(questions: readonly Question[], format: OutputFormat): Promise<string> {
	switch (format) {
		case 'yaml':
			return (await import('js-yaml')).dump(questions.map(fieldsOf), {lineWidth: -1, flowLevel: 2, noRefs: true});
		case 'json':
			return `${JSON.stringify(questions.map(fieldsOf), undefined, 2)}\n`;
		case 'csv':
			return asCsv(questions);
	}
}

/** The keys of a question file, in their usual order, less the empty ones. */
function fieldsOf({question, answer, wrong, accept, within, why, level, ask, pack, topic}: Question): object {
	const fields = Object.entries({question, answer, wrong, accept, within, why, level, ask, pack, topic});
	return Object.fromEntries(fields.filter(([, value]) => (Array.isArray(value) ? value.length > 0 : value)));
}

/** Each choice has a column to itself, so it may hold any separator. */
function asCsv(questions: readonly Question[]): string {
	const columnsFor = (list: 'wrong' | 'accept') => [
		...Array(questions.reduce((most, question) => Math.max(most, question[list].length), 0)).keys(),
	];
	const wrongs = columnsFor('wrong');
	const accepts = columnsFor('accept');
	const headings = [
		...['Question', 'Answer'],
		...wrongs.map(index => `Wrong ${index + 1}`),
		...accepts.map(index => `Accept ${index + 1}`),
		...['Within', 'Why', 'Level', 'Ask', 'Pack', 'Topic'],
	];
	const rows = questions.map(({question, answer, wrong, accept, within, why, level, ask, pack, topic}) => [
		...[question, answer],
		...wrongs.map(index => wrong[index]),
		...accepts.map(index => accept[index]),
		...[within, why, level, ask, pack, topic],
	]);
	return csvStart + [headings, ...rows].map(cells => csvRow(cells.map(cell => cell ?? ''))).join('');
}
