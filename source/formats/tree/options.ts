/** A question's choices in YAML or JSON: plain texts, or texts that each have a label or a mark of being right. */

import {type Branch, type Node, pairsOf, textOf} from '../containers/yaml/nodes.js';
import {positionOf} from '../headings.js';
import {mostChoices} from '../limits.js';

/** The choices in their labels' order, the places of those marked as right, and the first label if it is a number. */
export type Options = Readonly<{choices: readonly string[]; marked: readonly number[]; firstNumber?: number}>;

type Option = Readonly<{text: string; label?: string; isMarked?: boolean}>;

const shortLabel = /^(?:[a-z]|\d{1,2})$/i;

/** Reads one text, a list, or a map from labels. Gives nothing if any of it is not understood. */
export function optionsOf(value: Node): Options | undefined {
	if (value.kind === 'text') return {choices: value.text === '' ? [] : [value.text], marked: []};
	if (value.items.length > mostChoices) return undefined;
	// Data sets keep the texts in one list, and the letters in another.
	const texts = value.kind === 'map' && pairsOf(value).find(([key, {kind}]) => key === 'text' && kind === 'list');
	if (texts) return optionsOf(texts[1]);
	const options = value.kind === 'list' ? value.items.map(optionOf) : pairsOf(value).map(labelled);
	return options.every(option => option !== undefined) ? inOrder(options) : undefined;
}

/** Choices from their places, with an empty one where a place is missing. A place of -1 is that of "option_0". */
export function fromPlaces(placed: ReadonlyMap<number, string>): Options {
	const start = placed.has(-1) ? -1 : 0;
	const length = Math.max(...placed.keys()) + 1 - start;
	const choices = Array.from({length}, (_, index) => placed.get(index + start) ?? '');
	return {choices, marked: [], firstNumber: start < 0 ? 0 : undefined};
}

/** The words of a map that keeps them under a key such as "text". */
export function textIn(map: Branch): string | undefined {
	return valueAt(map, /^(?:(?:answer|option|choice)_?)?text$/i);
}

/** One item of a list: `Lima`, `B: Lima` or `{id: b, text: Lima, correct: true}`. */
function optionOf(item: Node): Option | undefined {
	if (item.kind !== 'map') return item.kind === 'text' ? item : undefined;
	const text = textIn(item) ?? valueAt(item, /^(?:answer|option|choice)$/i);
	if (text === undefined) {
		const [only, second] = pairsOf(item);
		return only && !second && /^[a-h]$/i.test(only[0]) ? labelled(only) : undefined;
	}

	const mark = valueAt(item, /^(?:is_?)?(?:correct|right)$/i) ?? '';
	return {text, label: valueAt(item, /^(?:id|key|label|letter|value)$/i), isMarked: /^(?:true|yes|1)$/i.test(mark)};
}

/** A key and its text, if the key is a letter or a number, as in "B" or "option_2". */
function labelled([key, value]: [string, Node]): Option | undefined {
	const label = key.replace(/^(?:answer|option|choice)[ _]?/i, '');
	return value.kind === 'text' && shortLabel.test(label) ? {label, text: value.text} : undefined;
}

/** Puts labelled choices where their labels say, since a key may name them by those. */
function inOrder(options: readonly Option[]): Options | undefined {
	const hasLabels = options.some(({label}) => label !== undefined);
	const placeOf = ({label = ''}: Option) => (shortLabel.test(label) ? positionOf(label) : Number.NaN);
	const sorted = hasLabels ? options.toSorted((one, other) => placeOf(one) - placeOf(other)) : options;
	const choices = sorted.map(({text}) => text);
	const marked = sorted.flatMap(({isMarked}, index) => (isMarked ? [index] : []));
	if (!hasLabels || marked.length > 0) return {choices, marked};
	const first = sorted[0]?.label ?? '';
	const isInTurn = sorted.every((option, index) => placeOf(option) === index - (first === '0' ? 1 : 0));
	return isInTurn ? {choices, marked, firstNumber: /\d/.test(first) ? Number(first) : undefined} : undefined;
}

/** The text under the first key that matches. */
function valueAt(map: Branch, name: RegExp): string | undefined {
	const value = pairsOf(map).find(([key, node]) => node.kind === 'text' && name.test(key))?.[1];
	return value && textOf(value);
}
