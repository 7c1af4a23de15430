/** Cleans a file's text quickly, since a large file has a million pieces of it. */
import {cleanLine} from '../text/clean.js';

/** The same as `cleanLine`, but plain ASCII with single spaces is let straight through. */
export function tidy(text: string): string {
	return /[^ -~]|^ | (?: |$)/.test(text) ? cleanLine(text) : text;
}
