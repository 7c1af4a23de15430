/** Tells a file's format from its content, and loads that format's reader alone. */
import {decode} from './decode.js';
import {FileFault, type Found} from './entry.js';
import {firstLines} from './lines.js';
import type {ReadOptions} from './options.js';
import {isAiken, isGift, isJson, isRowOfHeadings, isYaml} from './signs.js';

const intoSpreadsheet = 'Copy the questions and answers into two columns of a spreadsheet.';

/** Files that people give by mistake, by their first bytes. */
const wrongKinds: readonly [RegExp, string][] = [
	[
		/^\xD0\xCF\x11\xE0/,
		'it is an old Office file (.xls or .doc), or has a password. Save it as .xlsx with no password, or as CSV.',
	],
	[/^%PDF-/, `it is a PDF. ${intoSpreadsheet}`],
	[/^\{\\rtf/, 'it is rich text (RTF). Save it as plain text.'],
	[/^(?:\x89PNG|\xFF\xD8\xFF|GIF8[79]a)/, `it is a picture. ${intoSpreadsheet}`],
	[/^\x1F\x8B/, 'it is compressed, as a Moodle backup is. Unpack it, or export the questions from Moodle as XML.'],
];

/** Reads a file's bytes in whichever format they are. */
export async function readBytes(bytes: Buffer, {columns, encoding}: ReadOptions): Promise<Found> {
	const start = bytes.toString('latin1', 0, 8);
	if (start.startsWith('PK\x03\x04') || start.startsWith('PK\x05\x06')) {
		return (await import('./workbook/read-workbook.js')).readWorkbook(bytes, columns);
	}

	const wrongKind = wrongKinds.find(([signature]) => signature.test(start));
	if (wrongKind) {
		throw new FileFault(wrongKind[1]);
	}

	const {text, warning} = await decode(bytes, encoding);
	const found = await readText(asTyped(text), columns);
	return warning ? {...found, warnings: [warning, ...(found.warnings ?? [])]} : found;
}

/** Undoes what pasting from a web page or a chat adds: no-break spaces, and a code fence with talk around it. */
function asTyped(text: string): string {
	const spaced = text.replaceAll('\u00A0', ' ');
	// A fence may be part of a question about code. It holds the whole file only if it comes first, or names a format.
	const isFenced = /^\s*```(?:te?xt|aiken|markdown)?\s|\n```(?:json|ya?ml|[ct]sv|xml|gift)\b/.test(
		`\n${spaced.slice(0, 500)}`,
	);
	const inside = isFenced ? insideFences(spaced) : '';
	return inside.trim().length > spaced.length / 3 ? inside : spaced;
}

/** Blanks all that is outside code fences, so that lines keep their numbers. */
function insideFences(text: string): string {
	return text
		.split(/^ *```\w* *$/m)
		.map((part, index) => (index % 2 === 1 ? part : part.replace(/.+/g, '')))
		.join('');
}

/** The formats with the clearest signs are tried first. Whatever is left may be a table. */
async function readText(text: string, columns: ReadOptions['columns']): Promise<Found> {
	const lines = firstLines(text).map(line => line.trim());
	const sample = lines.join('\n');
	if (lines.length === 0) {
		throw new FileFault('it is empty. Put a question and its answer on each line, with a comma between them.');
	}

	if (/^<(?:\?xml|!--|!doctype|quiz\b|html\b|question\b)/i.test(sample) && !/^<[^\n>]*>[\t,;]/.test(sample)) {
		if (!/<(?:quiz|question)\b|<!ENTITY/i.test(text)) {
			throw new FileFault(
				'it is a web page or XML, but not Moodle XML. Export the questions as Moodle XML, or save them as CSV.',
			);
		}

		return (await import('./moodle/moodle-xml.js')).readMoodleXml(text);
	}

	const treeFormat = isJson(lines) ? 'JSON' : isYaml(lines) && 'YAML';
	if (treeFormat) {
		return (await import('./tree/read-tree.js')).readTree(text, treeFormat);
	}

	const isTable = columns !== undefined || lines.slice(0, 12).some(isRowOfHeadings);
	if (!isTable && isAiken(lines)) {
		return (await import('./moodle/aiken.js')).readAiken(text);
	}

	return !isTable && isGift(lines)
		? (await import('./moodle/gift.js')).readGift(text)
		: (await import('./tables/read-text-table.js')).readTextTable(text, columns);
}
