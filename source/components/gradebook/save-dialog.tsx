/** Saves a gradebook as a file. */
import {existsSync} from 'node:fs';
import {type ReactNode, useState} from 'react';
import {fileFor} from '../../gradebook/files.js';
import type {Gradebook} from '../../gradebook/store.js';
import {typedPath} from '../../hosting/load-library.js';
import type {MenuClient} from '../../hosting/menu-client.js';
import {isoDate, localDay} from '../../text/days.js';
import {Problem} from '../../text/problem.js';
import {savedWords} from '../../text/saved-words.js';
import {TextDialog} from '../widgets/dialog.js';
import {ReadingPage} from './pages.js';

/** Writes a file, and gives its whole path. */
export type SaveFile = NonNullable<MenuClient['saveFile']>;

type Props = Readonly<{gradebook: Gradebook; className: string; saveFile: SaveFile; onBack(): void}>;

/** Asks for a name that no file has, and then says where it went. */
export function SaveDialog({gradebook, className, saveFile, onBack}: Props): ReactNode {
	const [saved, setSaved] = useState<string>();
	const title = 'Save the gradebook';
	if (saved) return <ReadingPage title={title} notes={[{text: savedWords(saved), sign: 'tick'}]} onBack={onBack} />;

	async function save(typed: string): Promise<void> {
		const path = typedPath(typed);
		const content = await fileFor(gradebook, path);
		if (existsSync(path)) throw new Problem(`${typed} is already there. Choose another name.`);
		setSaved(await saveFile(typed, content));
	}

	const usual = `${className.replace(/[^\p{L}\p{N}]+/gu, '-')}-${isoDate(localDay(Date.now()))}.xlsx`;
	return (
		<TextDialog
			title={title}
			notes={[
				{text: 'End the name with .xlsx or .csv for a spreadsheet, or with .html to print a page for each pupil.'},
			]}
			label="File name"
			placeholder={usual}
			longest={200}
			onSubmit={typed => save(typed || usual)}
			onEscape={onBack}
		/>
	);
}
