/** Makes a game's own options into rows of the set-up screen, and asks for those that are typed. */
import type {ReactNode} from 'react';
import {games} from '../../engines/games.js';
import {type OptionValue, parseDate, parseWhole, type Range} from '../../engines/options.js';
import type {Settings} from '../../rooms/settings.js';
import {localDay} from '../../text/days.js';
import {TextDialog} from '../widgets/dialog.js';
import {type MenuItem, turningItem} from '../widgets/menu.js';

/** A value to ask for: the question, what Enter alone stands for, and what to do with the text, which may throw a `Problem`. */
export type TypedQuestion = Readonly<{label: string; placeholder: string; onAnswer(text: string): void}>;

/** Asks for a number in a range. Enter alone gives none. */
export function numberQuestion(range: Range, placeholder: string, set: (value?: number) => void): TypedQuestion {
	return {label: range.question, placeholder, onAnswer: text => set(text ? parseWhole(text, range) : undefined)};
}

/** A row for each option. One that steps changes at once, and one that is typed asks for its value. */
export function optionRows(
	{game, options}: Settings,
	change: (changes: Partial<Settings>) => void,
	ask: (question: TypedQuestion) => void,
): MenuItem[] {
	return Object.entries(games[game].options).map(([name, option]) => {
		const value = options[name] ?? option.usual;
		const set = (next: OptionValue = value): void => change({options: {...options, [name]: next}});
		if ('steps' in option) return turningItem(option.label, value, option.steps, set);
		if ('date' in option) {
			const onAnswer = (text: string): void => set(text && parseDate(text, option.date, localDay(Date.now())));
			const onSelect = (): void => ask({label: option.date.question, placeholder: 'None', onAnswer});
			return {label: option.label, value: String(value || 'None'), onSelect};
		}

		const onSelect = (): void => ask(numberQuestion(option.range, String(value), set));
		return {label: option.label, value: String(value), onSelect};
	});
}

type Props = TypedQuestion & Readonly<{title: string; onDone(): void}>;

/** Asks for a value until it is one that is allowed. */
export function TypedDialog({title, label, placeholder, onAnswer, onDone}: Props): ReactNode {
	function submit(text: string): void {
		onAnswer(text);
		onDone();
	}

	return <TextDialog title={title} label={label} placeholder={placeholder} onSubmit={submit} onEscape={onDone} />;
}
