/** Tells a file's format from its content, and loads that format's reader alone. */
import {decode} from './decode.js';
import type {Found} from './entry.js';

/** Reads a file's bytes in whichever format they are. */
export async function readBytes(bytes: Buffer, _path: string): Promise<Found> {
	const {text} = await decode(bytes);
	return (await import('./tree/read-tree.js')).readTree(text, /^\s*[[{]/.test(text) ? 'JSON' : 'YAML');
}
