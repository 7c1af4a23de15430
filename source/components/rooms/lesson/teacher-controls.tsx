/** What only a teacher can do: plan the next round, give extra time, lock the room and end a round early. */
import {type ReactNode, use} from 'react';
import {ClassRoom} from '../../../matches/class-room.js';
import type {TeacherLesson} from '../../../matches/class-view.js';
import {usePlay} from '../../games/play.js';
import {SetupScreen} from '../../menus/setup-screen.js';
import {useVisit} from '../../visit.js';
import {MenuDialog} from '../../widgets/dialog.js';
import type {MenuItem} from '../../widgets/menu.js';
import {ExitsContext} from '../../widgets/screen.js';

type Props = Readonly<{onDone(): void}>;

/** The room that this terminal is in, if it is a lesson. */
export function useClassRoom(): ClassRoom | undefined {
	const {room} = useVisit().member;
	return room instanceof ClassRoom ? room : undefined;
}

/** The rows that a lesson adds to its teacher's menu. Anyone else gets none. */
export function useTeacherItems(onDone: () => void): MenuItem[] {
	const {member} = useVisit();
	const room = useClassRoom();
	const {lesson} = usePlay().room;
	if (!room || lesson?.role !== 'teacher') return [];

	const lock = {label: lesson.isLocked ? 'Unlock the room' : 'Lock the room', onSelect: () => room.toggleLock(member)};
	const end = (): void => {
		room.endRound(member);
		onDone();
	};
	return lesson.round?.isOver === false ? [lock, {label: 'End the round now', onSelect: end}] : [lock];
}

/** The topics, the seconds, typed or choices and, at the teacher's own terminal, another file. */
export function NextRoundScreen({onDone}: Props): ReactNode {
	const {member} = useVisit();
	const room = useClassRoom();
	const {onHelp} = use(ExitsContext);
	return (
		room && (
			<ExitsContext value={{onHelp}}>
				<SetupScreen
					settings={room.settings}
					library={room.questions}
					startLabel="Use these"
					onBack={onDone}
					onStart={(settings, library) => {
						room.plan(member, settings, library);
						onDone();
					}}
				/>
			</ExitsContext>
		)
	);
}

/** Every pupil, each with a box to tick. */
export function ExtraTimeScreen({lesson, onDone}: Props & Readonly<{lesson: TeacherLesson}>): ReactNode {
	const {member} = useVisit();
	const room = useClassRoom();
	const pupils = usePlay().room.people.filter(({isHost}) => !isHost);
	const items = pupils.map(({id, name}) => {
		const isChosen = lesson.extraTime.includes(id);
		return {
			label: `[${isChosen ? 'x' : ' '}] ${name}`,
			spoken: `${name}, ${isChosen ? 'ticked' : 'not ticked'}`,
			onSelect: () => room?.toggleExtraTime(member, id),
		};
	});
	return (
		<MenuDialog
			title="Extra time"
			notes={[{text: 'Tick who gets half as much time again.', tone: 'dim'}]}
			items={[{label: 'Done', onSelect: onDone}, ...items]}
			onEscape={onDone}
			escapeLabel="back"
		/>
	);
}
