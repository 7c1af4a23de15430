/** Word's automatic numbers and letters, which a document does not store but counts as it is shown. */
import {childOf, childrenOf, type Element, eachElement} from '../xml.js';

const valueIn = (element: Element | undefined, name: string) => childOf(element, name)?.attributes.val;

/** Gives a function from each paragraph, in order, to its label: "3. ", "b) ", a bullet or nothing. */
export function numberingOf(numberingXml: string, stylesXml: string): (paragraph: Element) => string {
	const parts = new Map<string, Element>();
	eachElement(numberingXml + stylesXml, ['abstractnum', 'num', 'style'], element => {
		const {abstractNumId, numId, styleId} = element.attributes;
		parts.set(`${element.name} ${numId ?? abstractNumId ?? styleId}`, element);
	});
	const counts = new Map<string | undefined, number[]>();
	const restarted = new Set<Element>();
	return paragraph => {
		const own = childOf(paragraph, 'ppr');
		const list =
			childOf(own, 'numpr') ?? childOf(childOf(parts.get(`style ${valueIn(own, 'pstyle')}`), 'ppr'), 'numpr');
		const depth = Math.min(8, Math.abs(Number.parseInt(valueIn(list, 'ilvl') ?? '', 10) || 0));
		const atDepth = ({attributes}: Element) => Number(attributes.ilvl) === depth;
		const instance = parts.get(`num ${valueIn(list, 'numid')}`);
		const id = valueIn(instance, 'abstractnumid');
		const override = childrenOf(instance, 'lvloverride').find(atDepth);
		const level = childOf(override, 'lvl') ?? childrenOf(parts.get(`abstractnum ${id}`), 'lvl').find(atDepth);
		if (!level) return '';

		// Lists of one design count on together, but one may restart. An item restarts the levels under it.
		const reached = (counts.get(id) ?? []).slice(0, depth + 1);
		const restart = override && !restarted.has(override) ? valueIn(override, 'startoverride') : undefined;
		const number = restart ? Number(restart) : (reached[depth] ?? Number(valueIn(level, 'start') ?? 1) - 1) + 1;
		reached[depth] = number;
		counts.set(id, reached);
		if (override) restarted.add(override);
		return labelFor(number, valueIn(level, 'numfmt') ?? 'decimal');
	};
}

/** A number in one of Word's formats. */
function labelFor(number: number, format: string): string {
	if (format === 'none') return '';
	if (format === 'bullet') return '• ';
	if (/letter|russian/i.test(format))
		return `${String.fromCharCode((/upper/i.test(format) ? 65 : 97) + ((number - 1) % 26))}) `;
	return /roman/i.test(format)
		? `${'i ii iii iv v vi vii viii ix x'.split(' ')[number - 1] ?? number}. `
		: `${number}. `;
}
