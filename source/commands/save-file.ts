/** Writes the file of an `--output` option, since `>` in Windows PowerShell garbles `£` and accents. */
import {stat, writeFile} from 'node:fs/promises';
import {cleanLine} from '../text/clean.js';
import {Problem} from '../text/problem.js';

const noFolder = 'there is no such folder. Check its name, or make it first.';
const notAllowed = 'you are not allowed to write it. Choose another name or folder.';
const causes: Record<string, string> = {
	ENOENT: noFolder,
	ENOTDIR: noFolder,
	EISDIR: 'it is a folder. Name a file inside it.',
	EACCES: notAllowed,
	EPERM: notAllowed,
	EROFS: notAllowed,
	EBUSY: 'another program has it open. Close it there, and try again.',
	ENOSPC: 'its disk is full. Make some space, and try again.',
};

/** Writes bytes, or pieces of text as UTF-8, over any file of that name but the `source` that they came from. */
export async function saveFile(path: string, content: Uint8Array | Iterable<string>, source?: string): Promise<void> {
	if (source !== undefined && (await isSameFile(path, source))) {
		throw new Problem(`${cleanLine(path)}: it is the file that is being read. Give --output another name.`, 2);
	}

	try {
		await writeFile(path, content instanceof Uint8Array ? content : [...content].join(''));
	} catch (error) {
		const {code} = error as NodeJS.ErrnoException;
		if (!code) throw error;
		throw new Problem(`${cleanLine(path)}: ${causes[code] ?? `it could not be written (${code}). Check its name.`}`);
	}
}

/** Whether two paths lead to one file, by whatever spelling or link. */
async function isSameFile(...paths: [string, string]): Promise<boolean> {
	const [one, other] = await Promise.all(paths.map(path => stat(path, {bigint: true}).catch(() => undefined)));
	return one !== undefined && one.ino === other?.ino && one.dev === other.dev;
}
