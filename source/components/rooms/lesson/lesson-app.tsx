/** The whole program, for someone in a lesson that has a server to itself. There is no menu behind the room. */
import {type ReactNode, useState} from 'react';
import {cleanName} from '../../../text/names.js';
import {Problem} from '../../../text/problem.js';
import {useRedrawFor} from '../../hooks/use-redraw-for.js';
import {longestName} from '../../menus/names-screen.js';
import {type Visit, VisitContext} from '../../visit.js';
import {TextDialog} from '../../widgets/dialog.js';
import {News} from '../../widgets/news.js';
import {RoomScreen} from '../room-screen.js';
import {title} from './lesson-words.js';
import {NoticeScreen} from './notice-screen.js';

/** Draws a member's room. */
export function ClassApp({visit}: Readonly<{visit: Visit}>): ReactNode {
	useRedrawFor(visit);
	const {room, view} = visit.member;
	return (
		<VisitContext value={visit}>
			{room && view && <RoomScreen room={room} view={view} />}
			<News />
		</VisitContext>
	);
}

/** Asks a pupil's name, and then shows the room. `admit` gives nothing if it has ended the connection instead. */
export function ClassDoor({admit}: Readonly<{admit(name: string): Promise<Visit | undefined>}>): ReactNode {
	const [visit, setVisit] = useState<Visit | 'joining'>();
	if (visit === 'joining') return <NoticeScreen notes={[{text: 'Joining…', tone: 'accent'}]} />;
	if (visit) return <ClassApp visit={visit} />;

	function join(typed: string): void {
		const name = cleanName(typed, '');
		if (!name) throw new Problem('Type your name, then press Enter.');
		setVisit('joining');
		void admit(name).then(setVisit);
	}

	const notes = [
		{text: 'Welcome to the class!', tone: 'accent', bold: true},
		{text: 'Coming back? Type the same name to keep your money.', tone: 'dim'},
	] as const;
	return <TextDialog title={title} notes={notes} label="What is your name?" longest={longestName} onSubmit={join} />;
}
