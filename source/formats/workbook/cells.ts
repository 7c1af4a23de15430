/** A workbook's cells as text, the way that Excel shows them: 0.25 may be 25%, 1/4 or £0.25. */
import {format, getFormatDateInfo, isDateFormat} from 'numfmt';
import {shift} from '../shift.js';
import {childOf, childrenOf, type Element, eachElement} from '../xml.js';

/** What cells refer to. `formats` holds each style's number format. */
export type Lookups = Readonly<{strings: readonly string[]; formats: readonly string[]; startsIn1904: boolean}>;

/** A cell's text, and why it cannot be trusted, if it cannot. */
type Cell = {text: string; fault?: string};

/** The formats that a workbook names by number alone. Short dates vary by country, so they are spelled out. */
const builtInFormats: Record<string, string> = {
	1: '0',
	2: '0.00',
	3: '#,##0',
	4: '#,##0.00',
	9: '0%',
	10: '0.00%',
	11: '0.00E+00',
	12: '# ?/?',
	13: '# ??/??',
	14: 'd mmmm yyyy',
	15: 'd mmmm yyyy',
	16: 'd-mmm',
	17: 'mmm-yy',
	18: 'h:mm AM/PM',
	19: 'h:mm:ss AM/PM',
	20: 'h:mm',
	21: 'h:mm:ss',
	22: 'd mmmm yyyy h:mm',
	45: 'mm:ss',
	46: '[h]:mm:ss',
	47: 'mm:ss.0',
	56: 'd-mmm',
};

const daysFrom1900To1904 = 1462;

/** Each cell style's number format, from styles.xml. */
export function numberFormats(styles: string): string[] {
	const codes = new Map(Object.entries(builtInFormats));
	const ids: string[] = [];
	eachElement(styles, ['numfmts', 'cellxfs'], ({name, children}) => {
		for (const {attributes} of children) {
			if (name === 'numfmts') {
				codes.set(attributes.numFmtId ?? '', attributes.formatCode ?? 'General');
			} else {
				ids.push(attributes.numFmtId ?? '0');
			}
		}
	});
	return ids.map(id => codes.get(id) ?? 'General');
}

/** The text of a shared or inline string: its runs joined, less any guide to pronunciation. */
export function stringOf(element: Element | undefined): string {
	const text = [element, ...childrenOf(element, 'r')].map(runOf).join('');
	return text.replace(/_x([\dA-F]{4})_/g, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));
}

/** One run of a string, raised or lowered if its style says so. */
function runOf(run: Element | undefined): string {
	const text = childOf(run, 't')?.text ?? '';
	const alignment = childOf(childOf(run, 'rpr'), 'vertalign')?.attributes.val;
	const tag = alignment === 'superscript' ? 'sup' : alignment === 'subscript' && 'sub';
	return tag ? text.replace(/\S+/g, word => shift(word, tag)) : text;
}

/** Reads a <c> element. */
export function readCell(cell: Element, lookups: Lookups): Cell {
	const {t: type = 'n', s: style = '0'} = cell.attributes;
	const value = childOf(cell, 'v')?.text ?? '';
	if (type === 'e' || (value === '' && type !== 'str' && childOf(cell, 'f'))) {
		return {
			text: '#',
			fault: 'holds an error, or a formula with no result. Format the cell as Text, and type it again.',
		};
	}

	if (type === 'inlineStr') {
		return {text: stringOf(childOf(cell, 'is'))};
	}

	if (value === '' || type === 'str' || type === 'd') {
		return {text: value.replace(/T00:00:00(?:\.0+)?Z?$/, '')};
	}

	if (type === 's') {
		return {text: lookups.strings[Number(value)] ?? ''};
	}

	if (type === 'b') {
		return {text: value === '0' ? 'False' : 'True'};
	}

	return numberCell(Number(value), lookups.formats[Number(style)] ?? 'General', lookups.startsIn1904);
}

/** A number in its format. */
function numberCell(value: number, code: string, startsIn1904: boolean): Cell {
	// Excel keeps 15 digits, and what lies beyond them is the noise of binary arithmetic.
	const plain = {text: String(Number(value.toPrecision(15)))};
	if (/^(?:general|@)$/i.test(code) || code.length > 255) {
		return plain;
	}

	if (!isDateFormat(code)) {
		return {text: format(code, value, {throws: false, invalid: plain.text})};
	}

	const {year, month, day} = getFormatDateInfo(code);
	const text = format(code, value + (startsIn1904 && month ? daysFrom1900To1904 : 0), {throws: false});
	// Excel takes 1/2, 3-4 and 3/45 for dates, shows them as 01-Feb or Mar-45, and forgets what was typed.
	return month && !(year && day) && /-mmm(?!m)|(?<!m)mmm\\?-/i.test(code)
		? {text, fault: `was made into the date ${text} by the spreadsheet. Format the cell as Text, and type it again.`}
		: {text};
}
