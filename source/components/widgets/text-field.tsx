/** ink-text-input, wrapped once. It takes the typing; the cursor and the editing keys are ours. */
import {Text} from 'ink';
import TextInput from 'ink-text-input';
import {type ReactNode, use, useState} from 'react';
import {longest as limits} from '../../questions/question.js';
import {cutTo} from '../../text/names.js';
import {useKeys} from '../hooks/use-keys.js';
import {ActiveContext, useStage} from '../visit.js';
import {characters, type Edited, edit} from './line-editing.js';
import {Words} from './words.js';

type Props = Readonly<{
	/** Shown while the field is empty: what Enter will take. */
	placeholder?: string;
	longest?: number;
	onSubmit(text: string): void;
}>;

/** One line of typing, which shows its end if it is too wide. With no placeholder or length, it is for an answer. */
export function TextField({onSubmit, ...field}: Props): ReactNode {
	const {placeholder = '', longest = limits.choice} = field;
	const isAnswer = field.placeholder === undefined && field.longest === undefined;
	const {display, columns} = useStage();
	const isActive = use(ActiveContext);
	// The library keeps a cursor of its own. Counting our edits remounts it, which puts that cursor at the end.
	const [{before, after, edits}, setLine] = useState({before: '', after: '', edits: 0});

	function change(line: Edited, count: number): void {
		setLine({...line, edits: count});
		// A screen reader's line can only grow or shrink at its end.
		if (line.before.startsWith(before)) display.echo(line.before.slice(before.length));
		else display.echo('\b'.repeat(characters(before.slice(line.before.length)).length));
	}

	function submit(): void {
		if (!isAnswer || display.acceptAnswer(before + after)) onSubmit(before + after);
	}

	useKeys(key => {
		const edited = edit({before, after}, key, longest);
		if (edited) change(edited, edits + 1);
		return Boolean(edited) || (key.name === 'text' && before.length + after.length >= longest);
	});

	const isEmpty = before + after === '';
	const [underCursor = ' ', ...rest] = characters(isEmpty ? placeholder : cutTo(after, columns / 4));
	return (
		<Text wrap="truncate-start">
			<Words tone="accent" bold>
				{'> '}
			</Words>
			<TextInput
				key={edits}
				value={before}
				focus={isActive}
				showCursor={false}
				onChange={typed => change({before: typed, after}, edits)}
				onSubmit={submit}
			/>
			<Text inverse>{underCursor}</Text>
			{isEmpty ? <Words tone="dim">{rest.join('')}</Words> : rest.join('')}
		</Text>
	);
}
