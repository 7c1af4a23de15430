/** Opens the zip file that a workbook is, without letting it unpack into more than a workbook could need. */
import {posix} from 'node:path';
import yauzl from 'yauzl';
import {FileFault} from '../entry.js';
import {limitBytes} from '../limits.js';
import {eachElement} from '../xml.js';

/** A zip file's parts. */
export type Archive = Readonly<{
	has(name: string): boolean;
	/** A part's text, or nothing if there is no such part. */
	read(name: string | undefined): Promise<string>;
	/** The parts that a part refers to, with the last word of each one's type. */
	linksOf(name: string): Promise<{id: string; type: string; target: string}[]>;
}>;

/** A workbook's XML is about three times the size of the same table as text. */
const markupFactor = 3;
const mostParts = 5000;

/** Lists the parts. Each is unpacked only when read, and yauzl stops at the size that the part declares. */
export async function openArchive(bytes: Buffer): Promise<Archive> {
	const zip = await yauzl.fromBufferPromise(bytes).catch(damaged);
	const entries = new Map<string, yauzl.Entry>();
	if (zip.entryCount > mostParts) {
		damaged();
	}

	try {
		for await (const entry of zip.eachEntry()) {
			entries.set(entry.fileName.toLowerCase(), entry);
		}
	} catch {
		damaged();
	}

	let unpacked = 0;
	const read = async (name: string | undefined) => {
		const entry = entries.get(name?.toLowerCase() ?? '');
		if (!entry) {
			return '';
		}

		unpacked += entry.uncompressedSize;
		limitBytes(unpacked / markupFactor, 'expands to');
		const part = Buffer.allocUnsafe(entry.uncompressedSize);
		let filled = 0;
		try {
			for await (const chunk of (await zip.openReadStreamPromise(entry)) as AsyncIterable<Buffer>) {
				filled += chunk.copy(part, filled);
			}
		} catch {
			damaged();
		}

		return part.toString('utf8', 0, filled);
	};

	const linksOf = async (name: string) => {
		const {dir, base} = posix.parse(name);
		const links: {id: string; type: string; target: string}[] = [];
		eachElement(await read(posix.join(dir, '_rels', `${base}.rels`)), ['relationship'], ({attributes}) => {
			const {Id: id = '', Type: type = '', Target: target = ''} = attributes;
			links.push({id, type: posix.basename(type), target: posix.resolve('/', dir, target).slice(1)});
		});
		return links;
	};

	return {has: name => entries.has(name), read, linksOf};
}

/** Whatever is wrong with the zip file, the way out is the same. */
function damaged(): never {
	throw new FileFault('it is damaged, or was not downloaded in full. Save or download it again.');
}
