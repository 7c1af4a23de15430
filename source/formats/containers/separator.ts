/** Finds what parts the cells of a text file. */
import {findHeadings} from '../rows/find-headings.js';
import {commonest, mostly, shareOf} from '../shares.js';
import {isFilled} from './content.js';
import {splitRows} from './delimited.js';
import {firstLines} from './lines.js';

/** A table's delimiter, with CSV's quoting, or the mark at which each card is split once. */
type Separator = {delimiter: string} | {mark: string};

const delimiters = ['\t', ';', ',', '|'];

/** Marks that also turn up in ordinary sentences, and so are tried last. */
const everydayMarks = [' - ', ' – ', ' — ', ' = ', ' : ', ': ', ' / ', '=', ':', '–', '—', '-', '/', '~', '*', '#'];

/** Goes by the headings if there are any, and otherwise by what most lines have in common. */
export function findSeparator(text: string): Separator | undefined {
	const lines = firstLines(text);
	const sample = lines.join('\n');
	const tables = delimiters
		.filter(delimiter => sample.includes(delimiter))
		.map(delimiter => {
			const rows = splitRows(sample, delimiter);
			const widths = rows.map(({cells}) => cells.findLastIndex(isFilled) + 1);
			const usual = commonest(widths.filter(width => width > 1));
			return {
				delimiter,
				headings: rows[findHeadings(rows)]?.cells.length ?? 0,
				split: shareOf(rows, ({cells}) => cells.length > 1),
				even: shareOf(widths, width => width === usual),
			};
		});
	const best = (score: 'headings' | 'split' | 'even') => tables.toSorted((one, other) => other[score] - one[score])[0];
	const [headed, even, split] = [best('headings'), best('even'), best('split')];
	if (headed?.headings) return headed;
	const shareWith = (mark: string) => shareOf(lines, line => line.trim().indexOf(mark) > 0);
	if (tables[0]?.delimiter === '\t' && tables[0].split >= 0.5) return tables[0];
	const run = commonest(lines.flatMap(line => /[-=~#*@%$|:<>+^&;\\/]{2,}|[→⇒]/.exec(line)?.[0] ?? []));
	if (run && shareWith(run) > Math.max(0.5, even?.even ?? 0)) return {mark: run};
	// Quizlet quotes nothing, so a definition keeps its own commas: "term,first, second".
	if (
		!sample.includes('"') &&
		sample.includes(', ') &&
		lines.every(line => /^[^,;]+,(?! )[^,]+(?:, [^,]+)*$/.test(line))
	) {
		return {mark: ','};
	}

	const table = (even?.even ?? 0) >= 0.75 ? even : split;
	const mark = everydayMarks.find(each => shareWith(each) >= 0.75 && hasVariedTerms(lines, each));
	if (mark && shareWith(mark) > (table?.split ?? 0) + 0.2) return {mark};
	return table && table.split >= 0.5 && !(table.delimiter === ',' && isProse(lines)) ? table : undefined;
}

/** Whether the commas are those of sentences: under a greeting, or with several words on each side. */
function isProse(lines: readonly string[]): boolean {
	const areSentences = mostly(lines, line => /^\p{Lu}.*[.,!] *$/u.test(line) && !/,\S|[?.!"],/.test(line));
	return (
		areSentences &&
		(/^[^,]+, *$/.test(lines[0] ?? '') || mostly(lines, line => /^(?:[^\s,]+ ){2}[^,]*, \p{Ll}\S* \S+ /u.test(line)))
	);
}

/** Lines such as "Q: …" and "A: …" start with labels, not terms. */
function hasVariedTerms(lines: readonly string[], mark: string): boolean {
	const terms = new Set(lines.map(line => line.split(mark)[0]?.replace(/^(q|a|question|answer) ?\d*$/i, 'label')));
	return terms.size > lines.length * 0.6;
}
