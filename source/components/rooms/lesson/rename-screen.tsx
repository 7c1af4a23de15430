/** The teacher gives a pupil another name. */
import {type ReactNode, useState} from 'react';
import {longestName} from '../../../rooms/commands.js';
import type {PersonView} from '../../../rooms/view.js';
import {usePlay} from '../../games/play.js';
import {TextDialog} from '../../widgets/dialog.js';
import {PersonPicker} from '../person-picker.js';

const title = 'Rename a pupil';

/** Whom, and then to what. Their money and this lesson's results go with them. */
export function RenameScreen({onDone}: Readonly<{onDone(): void}>): ReactNode {
	const {send} = usePlay();
	const [pupil, setPupil] = useState<PersonView>();
	if (!pupil) return <PersonPicker title={title} heading="Rename whom?" onPick={setPupil} onBack={onDone} />;

	const rename = (name: string): void => {
		if (name) send({type: 'rename-pupil', person: pupil.id, name});
		onDone();
	};
	return (
		<TextDialog
			title={title}
			label="What is their new name?"
			placeholder={pupil.name}
			longest={longestName}
			onSubmit={rename}
			onEscape={() => setPupil(undefined)}
			escapeLabel="back"
		/>
	);
}
