/** Writes a gradebook to a file, in the format that its name asks for. */
import {extname} from 'node:path';
import {printedPage} from '../gradebook/printed.js';
import {csvOf, workbookOf} from '../gradebook/sheets.js';
import type {Gradebook} from '../gradebook/store.js';
import {cleanLine} from '../text/clean.js';
import {Problem} from '../text/problem.js';
import {saveFile} from './save-file.js';

/** What goes in a file with this ending. */
async function contentOf(gradebook: Gradebook, path: string, ending: string): Promise<Uint8Array | string[]> {
	const book = gradebook.book();
	if (ending === '.csv') return csvOf(book);
	if (ending === '.xlsx') return workbookOf(book);
	if (/^\.html?$/.test(ending)) return [printedPage(book, gradebook.topics(book), gradebook.misses(), Date.now())];
	throw new Problem(`${cleanLine(path)}: end its name with .xlsx or .csv for a spreadsheet, or .html to print.`, 2);
}

/** Saves the gradebook as it stands now. */
export async function saveGradebook(gradebook: Gradebook, path: string): Promise<void> {
	await saveFile(path, await contentOf(gradebook, path, extname(path).toLowerCase()));
}
