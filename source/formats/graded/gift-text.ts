/** GIFT's escapes, and the tags that say how a piece of its text is marked up. */
import {fromMoodleText} from './graded.js';

/** The characters that a backslash escapes. While a question is taken apart, noncharacters stand in for them. */
const escapable = '~=#{}:\\n';
const firstStandIn = 0xfdd0;

/** Hides escaped characters, and the # of an HTML entity, from the search for GIFT's own signs. */
export function hideEscapes(text: string): string {
	return text
		.replace(/(?<=&)#(?=\d+;|x[\da-f]+;)/gi, '\\#')
		.replace(/\\([~=#{}:\\n])/g, (_, sign: string) => String.fromCharCode(firstStandIn + escapable.indexOf(sign)));
}

/** A piece of a question as plain text. Its own tag, such as "[html]", overrides the question's. */
export function giftText(piece: string, questionFormat = 'moodle'): string {
	const [, format = questionFormat, marked = ''] =
		/^(?:\[(html|moodle|plain|markdown)\])?(.*)$/s.exec(piece.trim()) ?? [];
	const text = marked.replace(/[\uFDD0-\uFDD7]/g, standIn =>
		escapable.charAt(standIn.charCodeAt(0) - firstStandIn).replace('n', '\n'),
	);
	return fromMoodleText(text, format);
}
