/** Picks the topics to ask. */
import type {ReactNode} from 'react';
import {type Bank, topicsOf} from '../../questions/bank.js';
import {MenuDialog} from '../widgets/dialog.js';

type Props = Readonly<{
	bank: Bank;
	topics: readonly string[];
	onChange(topics: readonly string[]): void;
	onDone(): void;
}>;

/** Every pack and topic, each with a box to tick. */
export function TopicsScreen({bank, topics, onChange, onDone}: Props): ReactNode {
	const items = topicsOf(bank).map(({name, isPack}) => {
		const isChosen = topics.includes(name);
		return {
			label: `${isPack ? '' : '  '}[${isChosen ? 'x' : ' '}] ${name}`,
			spoken: `${name}, ${isChosen ? 'ticked' : 'not ticked'}`,
			onSelect: () => onChange(isChosen ? topics.filter(topic => topic !== name) : [...topics, name]),
		};
	});
	const notes = [{text: 'Tick any, or none for the usual.', tone: 'dim'} as const];
	return (
		<MenuDialog title="Topics" notes={notes} items={[{label: 'Done', onSelect: onDone}, ...items]} onEscape={onDone} />
	);
}
