/** Our own YAML and JSON: questions in a plain list, or grouped by pack and then by topic. */
import {listed} from '../../text/wording.js';
import {indexRules, type Keyed, resolveKeys} from '../answer-key.js';
import {type Entry, type Found, quoted} from '../entry.js';
import {type Heading, headingOf, isIndexHeading} from '../headings.js';
import {limitQuestions} from '../limits.js';
import {lineFinder} from '../lines.js';
import type {Row} from '../tables/row.js';
import {limitTree} from './excess.js';
import {readFields} from './fields.js';
import {type Branch, type Node, pairsOf, textOf} from './nodes.js';
import {isOpenTrivia, readOpenTrivia} from './open-trivia.js';
import {parseLeniently} from './syntax.js';

/** A value that should be a question, and the names of the maps around it. */
type Item = {node: Node; path: readonly string[]};

/** A key that only wraps the list, and so names no pack or topic. */
const wrapper = /^(?:questions|results|items|data|cards)$/i;

/** Reads YAML or JSON, Open Trivia DB's included. */
export async function readTree(text: string, format: 'YAML' | 'JSON'): Promise<Found> {
	limitTree(text);
	const {source, nodes, broken} = parseLeniently(
		format === 'JSON' ? asOneList(text.replace(/^[ \t]*\/\/.*/gm, '')) : text,
		format,
	);
	const [root] = nodes;
	if (root?.kind === 'map' && isOpenTrivia(root)) {
		return readOpenTrivia(root, lineFinder(source));
	}

	const rows = root && nodes.length === 1 ? rowsOf(root) : undefined;
	if (rows) {
		return (await import('../tables/read-table.js')).readTable(rows, format);
	}

	const meanings = new Map<string, Heading | undefined>();
	const meaningOf = (key: string) => {
		if (!meanings.has(key)) {
			meanings.set(key, headingOf(key));
		}

		return meanings.get(key);
	};

	const items: Item[] = [];
	for (const node of nodes) {
		gather(node, [], items);
	}

	const warnings: string[] = [];
	const lineAt = lineFinder(source);
	const isOneLine = !source.trim().includes('\n');
	const read = items.map(({node, path}, index): Entry | Keyed => {
		const place = isOneLine || node.at < 0 ? `question ${index + 1}` : lineAt(node.at);
		const [pack, topic] = path.length > 1 ? [path[0], path.at(-1)] : [undefined, path[0]];
		return node.kind === 'map'
			? readFields(node, {source, place, pack, topic, meaningOf, warnings})
			: {place, reason: 'this is not a question. Give it the keys "question" and "answer".'};
	});
	const keys = [...meanings.keys()];
	const hasIndexes = keys.some(key => meaningOf(key)?.role === 'correct' && isIndexHeading(key));
	// An index counts places, whatever numbers the choices carry.
	const keyed = hasIndexes
		? read.map(item => ('key' in item && item.firstNumber === 1 ? {...item, firstNumber: undefined} : item))
		: read;
	const entries = [...broken, ...resolveKeys(keyed, hasIndexes ? indexRules : {mayCountFromZero: true}, warnings)];
	const unknown = keys.filter(key => !meaningOf(key) && !/^(?:id|text)$/i.test(key)).slice(0, 10);
	if (unknown.length > 0) {
		warnings.unshift(`these keys are not known, and were passed over: ${listed(unknown.map(quoted))}.`);
	}

	return {format, entries, warnings};
}

/** A table's rows, if the file is a list of lists of text, or one map from questions to their answers. */
function rowsOf(root: Node): Row[] | undefined {
	const isFlat = (node: Node): node is Branch => node.kind !== 'text' && node.items.every(({kind}) => kind === 'text');
	const row = (cells: string[], index: number) => ({place: `row ${index + 1}`, cells});
	if (root.kind === 'map' && isFlat(root)) {
		const pairs = pairsOf(root).map(([key, value]) => [key, textOf(value)]);
		return pairs.some(([key]) => key?.includes('?')) ? pairs.map(row) : undefined;
	}

	const lists = root.kind === 'list' ? root.items : [];
	const isTable = lists.length > 0 && lists.every(list => list.kind === 'list' && isFlat(list));
	return isTable ? lists.filter(isFlat).map(({items}, index) => row(items.map(textOf), index)) : undefined;
}

/** Collects whatever stands where a question should. Loose text, such as a title, is passed over. */
function gather(node: Node, path: readonly string[], items: Item[]): void {
	if (node.kind === 'list') {
		limitQuestions(items.length + node.items.length);
		for (const item of node.items) {
			items.push({node: item, path});
		}
	} else if (node.kind === 'map' && isQuestion(node)) {
		limitQuestions(items.push({node, path}));
	} else if (node.kind === 'map') {
		for (const [key, value] of pairsOf(node)) {
			gather(value, path.length === 0 && wrapper.test(key) ? path : [...path, key], items);
		}
	}
}

/** Whether a map is one question, rather than a pack or a topic. */
function isQuestion(map: Branch): boolean {
	return pairsOf(map).some(([key, value]) => value.kind === 'text' && /^question$/i.test(key));
}

/** Makes a list of JSON that has one object on each line, and keeps the lines where they were. */
function asOneList(text: string): string {
	return /^\s*\{.*\}\s*\n\{/.test(text) ? `[${text.replace(/\}(?=\s*\n\{)/g, '},')}]` : text;
}
