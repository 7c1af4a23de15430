/** Writes a file whose name was typed into a screen. */
import {resolve} from 'node:path';
import {typedPath} from '../hosting/load-library.js';
import {cleanLine} from '../text/clean.js';

/** Gives the file's whole path. */
export async function saveTyped(typed: string, content: string | Uint8Array): Promise<string> {
	const path = resolve(typedPath(typed));
	await (await import('./save-file.js')).saveFile(path, Buffer.from(content));
	return cleanLine(path);
}
