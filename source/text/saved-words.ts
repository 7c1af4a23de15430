/** What a teacher is told once her file is written. */
import {cleanLine} from './clean.js';

/** Where the file is and, for a page, how to get it onto paper. */
export function savedWords(path: string): string {
	return `Saved ${cleanLine(path)}.${/\.html?$/i.test(path) ? ' Open it in a browser, and print it.' : ''}`;
}
