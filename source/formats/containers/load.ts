/** Gets a file's bytes, or says plainly why it cannot. */
import {createReadStream} from 'node:fs';
import {FileFault} from '../entry.js';
import {limitBytes} from '../limits.js';

const causes: Record<string, string> = {
	ENOENT: 'there is no such file. Check its name and folder.',
	ENOTDIR: 'there is no such file. Check its name and folder.',
	EISDIR: 'it is a folder. Name a file inside it.',
	EACCES: 'you are not allowed to read it. Check its permissions.',
	EPERM: 'you are not allowed to read it. Check its permissions.',
	EBUSY: 'another program has it locked. Close it there, and try again.',
};

/** Reads no further than the limit, since a pipe has no size to check beforehand. */
export async function loadBytes(path: string): Promise<Buffer> {
	const chunks: Buffer[] = [];
	let size = 0;
	try {
		for await (const chunk of createReadStream(path, {highWaterMark: 1024 * 1024}) as AsyncIterable<Buffer>) {
			chunks.push(chunk);
			size += chunk.length;
			limitBytes(size, 'is');
		}
	} catch (error) {
		const {code} = error as NodeJS.ErrnoException;
		throw code ? new FileFault(causes[code] ?? `it could not be read (${code}). Check its name and the disk.`) : error;
	}

	return Buffer.concat(chunks);
}
