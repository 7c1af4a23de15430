/** A pupil's homework at a terminal: their personal code, their list, and the homework that they open. */

import {type ReactNode, useState} from 'react';
import {listWords, type PupilCommand, type PupilView} from '../../engines/homework/to-do.js';
import type {SignedInPupil} from '../../hosting/signed-in-pupil.js';
import {useStage} from '../visit.js';
import {MenuDialog, TextDialog} from '../widgets/dialog.js';
import type {Note} from '../widgets/notes.js';
import {HomeworkScreen} from './homework-screen.js';
import {titled} from './titled.js';

type Props = Readonly<{
	/** The homework to open first. */
	code?: string;
	/** Throws a `Problem` that says why a code will not do. */
	signIn(typed: string): SignedInPupil;
	/** Ends the connection, with the error that ended it if one did. */
	quit(error?: unknown): void;
}>;

/** What was last seen, and why the last command did not count if it did not. `turn` counts the commands. */
type Shown = Readonly<{pupil: SignedInPupil; view: PupilView; refusal?: string; turn: number}>;

/** Everything is saved as it is answered, so no way out need ask first. */
export function PupilApp({code, signIn, quit}: Props): ReactNode {
	const {columns} = useStage();
	const [shown, setShown] = useState<Shown>();

	function sendFor(pupil: SignedInPupil, command: PupilCommand): void {
		try {
			const refusal = pupil.send(command);
			setShown({pupil, view: pupil.view(), refusal, turn: (shown?.turn ?? 0) + 1});
		} catch (error) {
			quit(error);
		}
	}

	const exit = {onEscape: () => quit(), escapeLabel: 'quit'};
	if (!shown) {
		return (
			<TextDialog
				{...exit}
				title="Homework"
				notes={[
					{text: 'Homework', tone: 'accent', bold: true},
					{text: 'Your own code is on the slip that your teacher gave you.', tone: 'dim'},
				]}
				label="What is your code?"
				longest={20}
				onSubmit={typed => sendFor(signIn(typed), code === undefined ? {type: 'list'} : {type: 'open', code})}
			/>
		);
	}

	const {pupil, view, refusal, turn} = shown;
	const send = (command: PupilCommand): void => sendFor(pupil, command);
	const refused: Note[] = refusal ? [{text: refusal, tone: 'wrong'}] : [];
	if ('homework' in view)
		return <HomeworkScreen key={turn} name={view.name} homework={view.homework} refused={refused} send={send} />;
	const items = view.tasks.map(({title, detail, isDone, command}) => ({
		label: title,
		detail: isDone ? `Done: ${detail}` : detail,
		onSelect: () => send(command),
	}));
	return (
		<MenuDialog
			{...exit}
			title="Homework"
			corner={view.name}
			notes={[...refused, {text: `Hello, ${view.name}`, tone: 'accent', bold: true}, {text: listWords(view.tasks)}]}
			items={[...titled(items, columns), {label: 'Quit', letter: 'Q', onSelect: () => quit()}]}
			isNumbered
		/>
	);
}
