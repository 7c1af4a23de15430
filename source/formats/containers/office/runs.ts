/** A run of text in one style, which Word and Excel write alike. */
import {shift} from '../../markup/shift.js';
import {childOf, type Element} from '../xml.js';

/** What the Symbol font draws for A to Z, and for a to z. */
const symbolFont = 'ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖαβχδεφγηιϕκλμνοπθρστυϖωξψζ';

/** The value of one of a run's properties: `on` if it has none, and nothing if it is off. */
export function propertyOf(run: Element | undefined, name: string): string | undefined {
	const property = childOf(childOf(run, 'rpr'), name);
	const {val, ascii, fill} = property?.attributes ?? {};
	const value = property && (fill ?? ascii ?? val ?? 'on');
	return /^(?:0|false|none|auto)$/.test(value ?? '') ? undefined : value;
}

/** A run's text as it is drawn: raised, lowered or in Greek. */
export function asDrawn(text: string, run: Element | undefined): string {
	const isSymbols = (propertyOf(run, 'rfont') ?? propertyOf(run, 'rfonts')) === 'Symbol';
	const letters = isSymbols
		? text.replace(/[a-z]/gi, letter => symbolFont.charAt(letter.charCodeAt(0) - (letter < 'a' ? 65 : 71)))
		: text;
	const tag = /^su[pb]/.exec(propertyOf(run, 'vertalign') ?? '')?.[0] as 'sup' | 'sub' | undefined;
	return tag ? letters.replace(/\S+/g, word => shift(word, tag)) : letters;
}
