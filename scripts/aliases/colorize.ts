/** Stands in front of Ink's module of this name, which works out a colour's codes again for every line that has it. */
import colorizeFully from '../../node_modules/ink/build/colorize.js';
import {cappedCache} from '../../source/terminal/capped-cache.js';

const codes = {foreground: cappedCache<string[]>(), background: cappedCache<string[]>()};

/** Colours some text. Where it has styles or lines of its own, the colour has to be woven between them. */
export default function colorize(text: string, colour: string | undefined, layer: keyof typeof codes): string {
	if (!colour || !text) return text;
	if (/[\u001B\n]/.test(text)) return colorizeFully(text, colour, layer);
	const [open, close] = codes[layer](colour, () => colorizeFully(' ', colour, layer).split(' '));
	return open + text + close;
}
