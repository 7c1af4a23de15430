/** A gradebook to print on A4: the class's grid, then a page for each pupil that names nobody else. */
import {escapeUTF8} from 'entities/escape';
import {type Book, type Cell, type Column, countsInMean, percentOf, type Row} from './book.js';
import type {Miss} from './read.js';
import {paperColours} from './sheets.js';
import {needsHelp, type Topic} from './topics.js';
import {bandOf, inPercent, kindOf, longDay, markIn, rounded, shortDay} from './wording.js';

/** The most of each thing that fits a sheet. */
const fits = {columns: 12, marks: 16, topics: 8, misses: 5};

const style = `
@page { size: A4; margin: 14mm; }
body { margin: 0 auto; max-width: 182mm; font: 9.5pt/1.3 system-ui, sans-serif; color: #000; background: #fff;
	print-color-adjust: exact; -webkit-print-color-adjust: exact; }
section + section { break-before: page; }
@media screen { section { margin: 14mm 0; } }
header { display: flex; justify-content: space-between; align-items: end; gap: 8mm; border-bottom: 0.6mm solid #005f87; }
header p { margin: 0 0 1.5mm; color: #444; } header > p { white-space: nowrap; } header b { font-size: 20pt; color: #000; }
h1 { margin: 0; font-size: 18pt; overflow-wrap: anywhere; } h2 { margin: 5mm 0 1mm; font-size: 11pt; color: #005f87; }
table { width: 100%; border-collapse: collapse; table-layout: fixed; } tr { break-inside: avoid; }
th, td { padding: 0.6mm 1.5mm; border-bottom: 0.2mm solid #ccc; text-align: left; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
tbody th { font-weight: normal; } thead th, small { font-size: 8pt; color: #444; }
.mark { width: 15mm; text-align: center; } .day { width: 22mm; } .wide { width: 46mm; }
.grid { margin: 3mm 0; width: auto; font-size: 8.5pt; } .grid tr > :first-child { min-width: 42mm; max-width: 42mm; white-space: normal; }
.grid .mark { width: 10.5mm; padding: 0.6mm 0; } .grid thead th { vertical-align: bottom; }
.grid thead div { writing-mode: vertical-rl; rotate: 180deg; max-height: 38mm; margin: auto; text-align: left; overflow: hidden; text-overflow: ellipsis; }
.bar { height: 2.6mm; background: #005f87; } ol { margin: 0; padding-left: 6mm; } li { margin-bottom: 1.2mm; overflow-wrap: anywhere; break-inside: avoid; }
${Object.entries(paperColours)
	.map(([band, colour]) => `.${band} { background: ${colour}; }`)
	.join(' ')}`;

/** Users' text, which stays text, and whose direction cannot spill into what is round it. */
const text = (raw: string): string => `<bdi>${escapeUTF8(raw)}</bdi>`;

/** A table's cell for a percent, in its band's colour. */
function percentCell(percent: number | undefined, shown: string | number = rounded(percent)): string {
	return `<td class="mark ${percent === undefined ? '' : bandOf(percent)}">${shown}</td>`;
}

/** A table's cell for a mark. Only one that counts is coloured. */
function markCell(cell: Cell, column: Column, after = ''): string {
	return percentCell(
		cell.score && countsInMean(column) ? percentOf(cell.score) : undefined,
		markIn(cell, column) + after,
	);
}

/** The class's grid for the columns from `first` on, as many as fit. */
function gridSheet({className, columns, rows, columnMeans, mean}: Book, first: number, today: string): string {
	const shown = [...columns.entries()].slice(first, first + fits.columns);
	const signs = {late: ' L', unfinished: ' !', 'not done': ' !', begun: '', 'to do': ''};
	const headings = shown.map(
		([, column]) =>
			`<th class="mark"><div>${text(column.title)}<br>${kindOf(column)} ${shortDay(column.datedMs)}</div>`,
	);
	const lines = rows.map(row => {
		const marks = shown.map(([index, column]) => {
			const cell = row.cells[index] ?? {};
			return markCell(cell, column, cell.flag && signs[cell.flag]);
		});
		return `<tr><th>${text(row.name)}${marks.join('')}${percentCell(row.mean)}`;
	});
	return `<section><header><div><h1>${text(className)}</h1><p>Gradebook, ${today}</div></header>
<table class="grid"><thead><tr><th>Pupil${headings.join('')}<th class="mark">Mean<tbody>
${lines.join('\n')}
<tr><th><b>Class</b>${shown.map(([index]) => percentCell(undefined, rounded(columnMeans[index]))).join('')}${percentCell(mean)}</table>
<small>In percent. An empty cell is absent, L is late, and ! is not done or not finished. Sprints and withdrawn homework stay out of the mean.</small></section>`;
}

/** A heading and a table, or nothing if it has no lines. */
function titledTable(title: string, headings: string, lines: readonly string[]): string {
	return lines.length > 0 ? `<h2>${title}</h2><table><thead><tr>${headings}<tbody>\n${lines.join('\n')}</table>` : '';
}

/** A pupil's latest marks, beside the class's. */
function marksTable({columns, columnMeans}: Book, row: Row): string {
	const lines = columns.map((column, index) => {
		const cell = row.cells[index] ?? {};
		const note = cell.flag ?? (cell.score || column.kind === 'homework' ? '' : 'absent');
		return `<tr><td>${longDay(column.datedMs)}<th>${text(column.title)}<td>${[kindOf(column), note].filter(Boolean).join(', ')}${markCell(cell, column)}<td class="mark">${column.kind === 'sprint' ? '' : rounded(columnMeans[index])}`;
	});
	return titledTable(
		lines.length > fits.marks ? `The latest ${fits.marks} marks of ${lines.length}` : 'Marks',
		'<th class="day">Date<th>Work<th class="wide"><th class="mark">Mark %<th class="mark">Class %',
		lines.slice(-fits.marks),
	);
}

/** A pupil's topics, weakest first. */
function topicsTable(topics: readonly Topic[], place: number): string {
	const lines = topics
		.flatMap(({name, scores: {[place]: score}}) => (score ? [{name, score, percent: percentOf(score)}] : []))
		.sort((one, other) => one.percent - other.percent)
		.map(
			({name, score, percent}) =>
				`<tr><th>${text(name)}${needsHelp(score) ? ' <b>(needs work)</b>' : ''}<td><div class="bar" style="width:${rounded(percent)}%"></div>${percentCell(percent)}<td class="mark">${score.outOf}`,
		);
	return titledTable(
		lines.length > fits.topics ? `The ${fits.topics} topics to work on most` : 'Topics',
		'<th>Topic<th class="wide"><th class="mark">Right %<th class="mark">Asked',
		lines.slice(0, fits.topics),
	);
}

/** The latest questions that a pupil has yet to get right. Long ones take the room of several. */
function missesList(misses: readonly Miss[]): string {
	let room = fits.misses;
	const items = misses.flatMap(({question: {question, answer}, given}) => {
		room -= Math.ceil(question.length / 95) / 2 + Math.ceil((answer + given).length / 80) / 2;
		const said = given ? `Answered: ${text(given)}.` : 'Not answered.';
		return room < 0 ? [] : [`<li>${text(question)}<br><small>${said} Right answer: <b>${text(answer)}</b></small>`];
	});
	return items.length > 0 ? `<h2>Questions to go over</h2><ol>\n${items.join('\n')}</ol>` : '';
}

/** The whole page. It runs nothing and fetches nothing. */
export function printedPage(book: Book, topics: readonly Topic[], misses: readonly Miss[], nowMs: number): string {
	const today = longDay(nowMs);
	const grids = Array.from({length: Math.max(1, Math.ceil(book.columns.length / fits.columns))}, (_, sheet) =>
		gridSheet(book, sheet * fits.columns, today),
	);
	const pupils = book.rows.map((row, place) => {
		const mean = row.mean === undefined ? 'No mean yet' : `Mean <b>${inPercent(row.mean)}</b> ${row.trend ?? ''}`;
		return `<section><header><div><h1>${text(row.name)}</h1><p>${text(book.className)}, ${today}</div><p>${mean}</header>
${marksTable(book, row)}${topicsTable(topics, place)}${missesList(misses.filter(miss => miss.playerId === row.playerId))}</section>`;
	});
	return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Gradebook for ${escapeUTF8(book.className)}</title>
<style>${style}
</style>
${[...grids, ...pupils].join('\n')}
</html>
`;
}
