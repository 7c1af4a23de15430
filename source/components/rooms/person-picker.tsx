/** Picks one of the others in a room, however many they are. */
import type {ReactNode} from 'react';
import type {PersonView} from '../../rooms/view.js';
import {describePerson} from '../../rooms/words.js';
import {usePlay} from '../games/play.js';
import {SearchDialog} from '../widgets/search-dialog.js';

/** Without `people`, it offers all the others. */
type Props = Readonly<{
	title: string;
	heading: string;
	people?: readonly PersonView[];
	onPick(person: PersonView): void;
	onBack(): void;
}>;

/** Nobody comes first, so that a doubled Enter does no harm. The rest are in the order that they arrived. */
export function PersonPicker({title, heading, people, onPick, onBack}: Props): ReactNode {
	const others = usePlay().room.people.filter(({isYou}) => !isYou);
	const nobody = {label: 'Nobody', onSelect: onBack};
	const items = (people ?? others).map(person => ({label: describePerson(person), onSelect: () => onPick(person)}));
	return (
		<SearchDialog
			title={title}
			heading={heading}
			label="Type part of a name"
			items={[nobody, ...items]}
			rowsFor={(_typed, matches) => matches.filter(item => item !== nobody)}
			onEscape={onBack}
		/>
	);
}
