/** Makes the HTML in Moodle's questions into plain text. */
import {Parser} from 'htmlparser2';
import {shift} from '../shift.js';

/** Text, and whether it came with a picture, a sound or an attached file. */
export type Plain = Readonly<{text: string; hasMedia: boolean}>;

const media = /<(?:img|image|audio|video|object|embed|iframe|svg)\b|@@PLUGINFILE@@/i;
const emphasis = /(?<![\w*])(\*\*?|__?|`)([^\s*_`](?:[^*_`]*[^\s*_`])?)\1(?![\w*])/g;
const inline =
	/^(?:a|abbr|b|big|cite|code|del|em|font|i|ins|kbd|mark|o:p|q|s|small|span|strike|strong|sub|sup|tt|u|var)$/;
const block =
	/^(?:p|br|div|h[1-6r]|[uod]l|li|d[td]|t(?:able|head|body|foot|[rdh])|col(?:group)?|caption|pre|blockquote|center|section|figure|figcaption|img|script|style)$/;

/** A bracket and a name. The second group is there if the tag ends, or goes on to an attribute with a value. */
const tagStart =
	/<(?=\/?([a-z][\w:]*)(\s*\/?>|(?:\s+[\w:-]+){1,9}\s*=\s*["'\w#]|\s+(?:class|style|nowrap|hidden|reversed)>)?)/gi;

/** No question that fits has more HTML than this, and parsing deeply nested tags is slow. */
const longestHtml = 30_000;

/** Text in one of Moodle's formats. Its default, and its Markdown, may hold HTML too. */
export function fromMarkup(text: string, format: string): Plain {
	if (format.startsWith('plain')) {
		return {text, hasMedia: false};
	}

	return fromHtml(format === 'markdown' ? text.replace(/!\[[^[\]]*\]\(/g, '<img>').replace(emphasis, '$2') : text);
}

/** Drops the tags and decodes the entities. What only looks like a tag, as in "x<y and y>z", stays. */
function fromHtml(source: string): Plain {
	if (!/[<&]/.test(source) || source.length > longestHtml) {
		return {text: source, hasMedia: media.test(source)};
	}

	// Most of Moodle's HTML is one bare paragraph, which needs no parser.
	const paragraph = /^\s*<p>([^<&@]*)<\/p>\s*$/.exec(source)?.[1];
	if (paragraph !== undefined) {
		return {text: paragraph, hasMedia: false};
	}

	const html = source.replace(tagStart, (bracket, tag: string, ending: string | undefined) => {
		const name = tag.toLowerCase();
		return ending && (inline.test(name) || block.test(name)) ? bracket : '&lt;';
	});
	const pieces: string[] = [];
	let heldFrom = 0;
	const tag = (isOpening: boolean) => (name: string) => {
		if (!/^(?:su[pb]|script|style)$/.test(name)) {
			pieces.push(block.test(name) ? ' ' : '');
		} else if (isOpening) {
			heldFrom = pieces.length;
		} else {
			const held = pieces.splice(heldFrom).join('');
			pieces.push(name === 'sup' || name === 'sub' ? shift(held.trim(), name) : '');
			heldFrom = pieces.length;
		}
	};

	new Parser({ontext: text => pieces.push(text), onopentagname: tag(true), onclosetag: tag(false)}).end(html);
	return {text: pieces.join(''), hasMedia: media.test(source)};
}
