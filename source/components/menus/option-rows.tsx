/** Makes a game's own options into rows of the set-up screen, and asks for those that are typed. */
import type {ReactNode} from 'react';
import {games} from '../../engines/games.js';
import {type OptionValue, parseWhole, type Range} from '../../engines/options.js';
import type {Settings} from '../../rooms/settings.js';
import {TextDialog} from '../widgets/dialog.js';
import {type MenuItem, turningItem} from '../widgets/menu.js';

/** A number to ask for: what it may be, what Enter alone stands for, and what to do with it. */
export type NumberQuestion = Readonly<{range: Range; placeholder: string; onAnswer(value: number | undefined): void}>;

/** A row for each option. One that steps changes at once, and one that is typed asks for its number. */
export function optionRows(
	{game, options}: Settings,
	change: (changes: Partial<Settings>) => void,
	ask: (question: NumberQuestion) => void,
): MenuItem[] {
	return Object.entries(games[game].options).map(([name, option]) => {
		const value = options[name] ?? option.usual;
		const set = (next: OptionValue = value): void => change({options: {...options, [name]: next}});
		if ('steps' in option) return turningItem(option.label, value, option.steps, set);
		const onSelect = (): void => ask({range: option.range, placeholder: String(value), onAnswer: set});
		return {label: option.label, value: String(value), onSelect};
	});
}

type Props = NumberQuestion & Readonly<{title: string; onDone(): void}>;

/** Asks for a number until it is one that is allowed. */
export function NumberDialog({title, range, placeholder, onAnswer, onDone}: Props): ReactNode {
	function submit(text: string): void {
		onAnswer(text ? parseWhole(text, range) : undefined);
		onDone();
	}

	return (
		<TextDialog title={title} label={range.question} placeholder={placeholder} onSubmit={submit} onEscape={onDone} />
	);
}
