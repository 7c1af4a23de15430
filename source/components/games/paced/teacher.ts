/** What the projector's screens share. */
import type {TeacherMove} from '../../../engines/paced/moves.js';
import {usePlay} from '../play.js';

/** A projector screen's title bar. */
export type Heading = Readonly<{title: string; corner: string}>;

/** The way to make one of the teacher's moves. */
export function useTeacherMove(): (move: TeacherMove) => void {
	const {room, send} = usePlay();
	return move => send({type: 'host-move', round: room.round, move});
}
