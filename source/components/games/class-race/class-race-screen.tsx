/** The class race: the track between questions, and the winners over it at the end. */
import type {ReactNode} from 'react';
import {type ClassRaceView, classRace, classRaceControls} from '../../../engines/class-race/class-race.js';
import {winnersOf} from '../../../engines/class-race/track.js';
import {winnerWords} from '../../../engines/paced/controls.js';
import {counted, listed} from '../../../text/wording.js';
import {Handset, shownNumber} from '../paced/handset.js';
import {PacedProjector} from '../paced/projector.js';
import {type Scene, teamBanner} from '../paced/scene.js';
import {TeamLanes} from './team-lanes.js';

/** The rows of the track on a pupil's own screen. */
const smallRows = 4;

/** What the projector shows between questions, and at the end. */
function sceneOf({board: track, number, isOver}: ClassRaceView & {role: 'teacher'}): Scene {
	const draw = (rows: number): ReactNode => <TeamLanes track={track} rows={rows} />;
	const ahead = winnersOf(track);
	if (isOver) {
		const banner = teamBanner(track.lanes.filter(({isAhead}) => isAhead));
		const notes = [{text: winnerWords(ahead), bold: true}];
		return {draw, banner, notes, isWin: ahead.length > 0};
	}

	const rule = `A team moves by the share of it that is right. The line is ${counted(track.line, 'step')} off.`;
	const lead = ahead.length % track.lanes.length === 0 ? 'All level!' : `The ${listed(ahead)} lead.`;
	return {draw, notes: [number > 0 ? {text: lead, bold: true} : {text: rule, tone: 'dim'}]};
}

/** A pupil's own race, or the teacher's view of everyone's. */
export function ClassRaceScreen({view}: Readonly<{view: ClassRaceView}>): ReactNode {
	const {title} = classRace;
	if (view.role === 'teacher')
		return <PacedProjector title={title} view={view} boardName="run" scene={sceneOf(view)} />;
	if (view.role !== 'pupil') return undefined;
	const picture = {rows: smallRows, board: <TeamLanes track={view.own} rows={smallRows} isStill />};
	return <Handset title={title} controls={classRaceControls(view)} number={shownNumber(view)} picture={picture} />;
}
