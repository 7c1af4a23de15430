/** Asks a teacher which of her classes something is for. */
import type {ReactNode} from 'react';
import {counted} from '../../text/wording.js';
import {useVisit} from '../visit.js';
import {MenuDialog} from '../widgets/dialog.js';
import type {MenuItem} from '../widgets/menu.js';

/** `last` is a row to follow the classes. */
type Props = Readonly<{title: string; last?: MenuItem; onPick(className: string): void; onBack(): void}>;

/** With no classes, it says where to make one. */
export function ClassPicker({title, last, onPick, onBack}: Props): ReactNode {
	const classes = useVisit().menu.classes?.() ?? [];
	const items = [
		...classes.map(({name, size}) => ({label: name, detail: counted(size, 'pupil'), onSelect: () => onPick(name)})),
		last ?? {label: 'Back', onSelect: onBack},
	];
	const text = classes.length > 0 ? 'Which class?' : 'You have no classes yet. Make one under Classes.';
	return <MenuDialog title={title} notes={[{text, bold: true}]} items={items} isNumbered onEscape={onBack} />;
}
