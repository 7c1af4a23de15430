/** Anki's "Notes in Plain Text": lines of settings, then a note's fields on each row. */
import {countMatches, limitBytes, limitParts, limitQuestions} from '../limits.js';
import {fromHtml} from '../markup/html.js';
import {unshown} from '../markup/unshown.js';
import type {Row, Rows} from './content.js';
import {splitRows} from './delimited.js';

const delimiters: Record<string, string> = {comma: ',', semicolon: ';', pipe: '|', colon: ':', space: ' ', tab: '\t'};

/** A gap: `{{c1::answer}}`, or `{{c1::answer::hint}}`. */
const cloze = /\{\{c(\d{1,2})::(.{0,500}?)(?:::(.{0,200}?))?\}\}/gs;

/** Gives a table of cards: each note's first two fields, or one card for each of its gaps. A deck is a topic. */
export function readAnki(text: string): Rows {
	const header = /^\s*(?:#[a-z ]+:.*\n)*/.exec(text)?.[0] ?? '';
	const setting = (name: string) => new RegExp(`^#${name}:([^\\t\\n]*|\\t)`, 'm').exec(header)?.[1]?.toLowerCase();
	const [deck = -1, ...others] = ['deck', 'tags', 'notetype', 'guid'].map(
		name => Number(setting(`${name} column`)) - 1,
	);
	const separator = setting('separator') || 'tab';
	const notes = header.replace(/.+/g, '') + text.slice(header.length);
	limitQuestions(Math.max(countMatches(notes, /.+/g), countMatches(notes, /\{\{c\d/g)) / 2);
	limitParts(countMatches(notes, /[\t,;|]/g), 'cells');

	const plain = (field: string) =>
		(setting('html') === 'false' ? field : fromHtml(field)).replace(/\[sound:[^\]]{0,300}\]/g, unshown.media);
	const rows: Row[] = [{place: 'row 1', cells: ['Front', 'Back', 'Topic']}];
	let characters = 0;
	for (const row of splitRows(notes, delimiters[separator] ?? separator, true)) {
		const [front = row.cells.join(' '), back = ''] = row.cells.filter(
			(_, index) => index !== deck && !others.includes(index),
		);
		const topic = row.cells[deck]?.split('::').at(-1) ?? '';
		// An exported card repeats its front above this rule. A sound or a picture beside an answer is not needed.
		const answer = plain(back.split(/<hr id="?answer"?>/).at(-1) ?? '').replaceAll(unshown.media, '');
		for (const card of gapsIn(plain(front)) ?? [[plain(front), answer]]) {
			characters += card.join('').length;
			limitBytes(characters, 'expands to');
			rows.push({...row, cells: [...card, topic]});
		}
	}

	return {shape: 'rows', format: 'Anki', tables: [{rows}]};
}

/** A question and its answer for each number that a note's gaps have, as Anki makes a card for each. */
function gapsIn(note: string): string[][] | undefined {
	const gaps = [...note.matchAll(cloze)];
	if (gaps.length === 0) return undefined;
	return [...new Set(gaps.map(([, number]) => number))].map(asked => [
		note.replace(cloze, (_, number: string, answer: string, hint?: string) =>
			number === asked ? `_____${hint ? ` (${hint})` : ''}` : answer,
		),
		gaps.flatMap(([, number, answer]) => (number === asked ? [answer] : [])).join(' and '),
	]);
}
