/** Turns a text file's bytes into text, whichever way it was saved. */
import {isUtf8} from 'node:buffer';
import {FileFault, quoted} from './entry.js';
import {countMatches} from './limits.js';

/** A file's text, with a warning if its encoding had to be guessed. */
type Decoded = {text: string; warning?: string};

/** How much of a file its encoding is guessed from. */
const sampleBytes = 50_000;

/** Decodes by the byte-order mark, else as UTF-8, else by a guess. Every kind of line end becomes `\n`. */
export async function decode(bytes: Buffer, encoding?: string): Promise<Decoded> {
	const {text, warning} = encoding ? await decodeAs(bytes, encoding) : await decodeBytes(bytes);
	if (countMatches(text.slice(0, 2000), /[\0-\u0006\u000E-\u001A]/g) > Math.min(text.length, 2000) / 20 + 2) {
		throw new FileFault('it is not text or an .xlsx workbook. Save the questions as CSV or .xlsx.');
	}

	return {
		text: text
			.replace(/^\uFEFF+/, '')
			.replace(/\r+\n?/g, ends => (ends.endsWith('\n') ? '\n' : '\n'.repeat(ends.length))),
		warning,
	};
}

/** Decodes as the encoding that was named. */
async function decodeAs(bytes: Buffer, encoding: string): Promise<Decoded> {
	const {default: iconv} = await import('iconv-lite');
	if (iconv.encodingExists(encoding)) return {text: iconv.decode(bytes, encoding)};
	throw new FileFault(`there is no encoding called ${quoted(encoding)}. Try utf-8, windows-1252 or macintosh.`);
}

/** Picks the encoding, and loads a library only for the rarer ones. */
async function decodeBytes(bytes: Buffer): Promise<Decoded> {
	const wide = wideEncoding(bytes);
	if (!wide && isUtf8(bytes)) {
		return {text: bytes.toString()};
	}

	// Node 20's own decoder turns Windows-1252's ’ and € into control characters.
	const {default: iconv} = await import('iconv-lite');
	const declared = /^<\?xml[^>]*encoding=["'](?!utf)([\w-]+)/i.exec(bytes.toString('latin1', 0, 200))?.[1];
	const known = wide ?? declared?.replace(/^iso-8859-1$/i, 'windows-1252');
	if (known && iconv.encodingExists(known)) {
		return {text: iconv.decode(bytes, known)};
	}

	const text = bytes.toString();
	if (countMatches(text, /[^\0-\u007F\uFFFD]/g) > 4 * countMatches(text, /\uFFFD/g)) {
		return {text, warning: 'some characters are damaged, and show as �. Retype them.'};
	}

	const fits = (guess: string) =>
		iconv.encodingExists(guess) && !iconv.decode(bytes.subarray(0, sampleBytes), guess).slice(0, -1).includes('\uFFFD');
	const encoding = (await likelyEncodings(bytes)).find(fits) ?? 'windows-1252';
	return {
		text: iconv.decode(bytes, encoding),
		warning: `it is not UTF-8, so it was read as ${encoding}. If letters look wrong, save it as UTF-8.`,
	};
}

/** UTF-16 or UTF-32, by the byte-order mark or by the zero byte beside each Latin letter. */
function wideEncoding(bytes: Buffer): string | undefined {
	const start = bytes.toString('latin1', 0, 8);
	if (/^(?:\xFF\xFE\0\0|\0\0\xFE\xFF)/.test(start)) {
		return 'utf-32';
	}

	if (/^(?:\xFF\xFE|(?:[^\0]\0){4})/.test(start)) {
		return 'utf-16le';
	}

	return /^(?:\xFE\xFF|(?:\0[^\0]){4})/.test(start) ? 'utf-16be' : undefined;
}

/** Detection goes astray on a few accents, so it is trusted only where much of the text is outside ASCII. */
async function likelyEncodings(bytes: Buffer): Promise<string[]> {
	const sample = bytes.subarray(0, sampleBytes);
	const text = sample.toString('latin1');
	const high = countMatches(text, /[\x80-\xFF]/g);
	// Inside a word, these bytes are the accents of Excel for Mac, and rare signs on Windows.
	if (countMatches(text, /[a-z][\x87-\x90\x9A\x9F](?=[a-z])/gi) > high / 3 && !/[\xE0-\xEF]/.test(text)) {
		return ['macintosh'];
	}

	if (high < 20 || high < text.length / 25) {
		return [];
	}

	// In the bundle, a CommonJS library that is loaded on demand has only a default export.
	const {default: chardet} = await import('chardet');
	return chardet.analyse(sample).map(({name}) => name.replace(/^(?:ISO-8859-1|ASCII|UTF-.*)$/, 'windows-1252'));
}
