/**
 * A Word document as Markdown, one line to a paragraph. It is read from its XML because mammoth drops equations, and
 * does not say whether a list is numbered or lettered, which is all that tells a question from its choices.
 */
import {limitBytes} from '../../limits.js';
import {styled} from '../../markup/markdown.js';
import {fraction, root, shift} from '../../markup/shift.js';
import {unshown} from '../../markup/unshown.js';
import {childOf, childrenOf, type Element, eachElement} from '../xml.js';
import type {Zip} from '../zip.js';
import {asDrawn, propertyOf} from './runs.js';
import {numberingOf} from './word-numbering.js';

/** Some text, and the letters of its styles. */
type Run = {text: string; styles: string};

/** What an empty element stands for. */
const signs: Record<string, string> = {tab: '\t', br: '\n', cr: '\n', nobreakhyphen: '-'};

/** Symbols that are set by their code in Wingdings or Symbol: ticks, crosses and the commonest signs. */
const symbols: Record<string, string> = {
	F0FC: '✓',
	F0FE: '☑',
	F0FB: '✗',
	F0A8: '☐',
	F06F: '☐',
	F0B0: '°',
	F0B4: '×',
	F0B8: '÷',
	F0AE: '→',
	F0E0: '→',
	F070: 'π',
};

/** Reads the body's paragraphs and tables in order. */
export async function readWord(zip: Zip, document: string): Promise<string> {
	const labelOf = numberingOf(await zip.read('word/numbering.xml'), await zip.read('word/styles.xml'));
	const paragraph = (element: Element): string => {
		const isHeading = /^(?:heading|title)/i.test(childOf(childOf(element, 'ppr'), 'pstyle')?.attributes.val ?? '');
		return `${isHeading ? '# ' : ''}${labelOf(element)}${joined(runsIn(element))}`;
	};
	const linesIn = (element: Element): string[] => {
		if (element.name === 'p') return [paragraph(element)];
		if (element.name !== 'tr') return element.children.flatMap(linesIn);
		const cells = childrenOf(element, 'tc').map(cell => linesIn(cell).join('\n'));
		// A row of one cell is only a box round some text.
		return cells.length < 2
			? cells
			: [`| ${cells.map(cell => cell.replaceAll('|', '\\|').replaceAll('\n', ' ')).join(' | ')} |`];
	};

	let text = '';
	eachElement(await zip.read(document), ['p', 'tr'], element => {
		text += `${linesIn(element).join('\n')}\n`;
		limitBytes(text.length, 'expands to');
	});
	return text;
}

/** The runs that can be seen, through links and tracked changes. */
function runsIn(element: Element): Run[] {
	if (element.name === 'omath') return [{text: equation(element), styles: ''}];
	if (/^(?:ppr|del|movefrom)$/.test(element.name) || propertyOf(element, 'vanish')) return [];
	if (element.name !== 'r') return element.children.flatMap(runsIn);

	const isColoured =
		propertyOf(element, 'highlight') || ['color', 'shd'].some(name => isColour(propertyOf(element, name)));
	const isBold = propertyOf(element, 'b') || propertyOf(element, 'rstyle') === 'Strong';
	const styles = [isBold && 'b', propertyOf(element, 'i') && 'i', propertyOf(element, 'u') && 'u', isColoured && 'c'];
	return [{text: asDrawn(element.children.map(textOf).join(''), element), styles: styles.filter(Boolean).join('')}];
}

/** One part of a run. */
function textOf({name, text, attributes}: Element): string {
	if (name === 'sym') return symbols[attributes.char?.toUpperCase() ?? ''] ?? unshown.formula;
	if (/^(?:drawing|pict|object|alternatecontent)$/.test(name)) return unshown.media;
	return name === 't' ? text : (signs[name] ?? '');
}

/** Whether a colour such as FF0000 is more than black, white or grey. */
function isColour(hex = ''): boolean {
	const parts = Buffer.from(hex, 'hex');
	return parts.length === 3 && Math.max(...parts) - Math.min(...parts) > 40;
}

/** Word splits runs anywhere, so neighbours of one style are joined before the style is marked. */
function joined(runs: readonly Run[]): string {
	const merged: Run[] = [];
	for (const run of runs) {
		const last = merged.at(-1);
		if (last?.styles === run.styles) last.text += run.text;
		else merged.push(run);
	}

	return merged.map(({text, styles}) => (styles ? text.replace(/.+/g, line => styled(line, styles)) : text)).join('');
}

/** An equation on one line, if it has only fractions, powers, square roots and brackets. */
function equation(element: Element | undefined): string {
	if (!element || element.name.endsWith('pr')) return '';
	const part = (name: string) => equation(childOf(element, name));
	const bracket = (name: string) => childOf(childOf(element, 'dpr'), name)?.attributes.val;
	switch (element.name) {
		case 't':
			return element.text;
		case 'f':
			return fraction(part('num'), part('den'));
		case 'ssup':
		case 'ssub':
		case 'ssubsup':
			return part('e') + shift(part('sub'), 'sub') + shift(part('sup'), 'sup');
		case 'rad':
			return root(part('e'), part('deg'));
		case 'd':
			return (
				(bracket('begchr') ?? '(') + childrenOf(element, 'e').map(equation).join(', ') + (bracket('endchr') ?? ')')
			);
		default:
			return /^(?:nary|m|eqarr|acc|bar|limlow|limupp|spre|groupchr)$/.test(element.name)
				? unshown.formula
				: element.children.map(equation).join('');
	}
}
