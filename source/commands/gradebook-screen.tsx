/** Puts a gradebook on the teacher's own terminal. */
import {existsSync} from 'node:fs';
import {resolve} from 'node:path';
import type {ReactNode} from 'react';
import {GradebookScreen} from '../components/gradebook/gradebook-screen.js';
import type {Gradebook} from '../gradebook/store.js';
import type {Look} from '../terminal/look.js';
import type {Terminal} from '../terminal/terminal.js';
import {cleanLine} from '../text/clean.js';
import {Problem} from '../text/problem.js';
import {saveGradebook} from './gradebook-file.js';
import {openSession, show} from './visit.js';

/** The grid, able to save itself under any name that is not taken. */
function screenFor(gradebook: Gradebook, onBack: () => void, backLabel: string): ReactNode {
	async function save(path: string): Promise<string> {
		if (existsSync(path)) throw new Problem(`${cleanLine(path)} is already there. Choose another name.`);
		await saveGradebook(gradebook, path);
		return resolve(path);
	}

	return <GradebookScreen gradebook={gradebook} save={save} onBack={onBack} backLabel={backLabel} />;
}

/** Shows the grid until the teacher quits. */
export function showGradebook(terminal: Terminal, gradebook: Gradebook, look: Partial<Look>): void {
	show(
		openSession(terminal, look),
		screenFor(gradebook, () => terminal.close({exitCode: 0}), 'quit'),
	);
}
