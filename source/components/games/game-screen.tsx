/** Picks the screen for a game. A new game is added here. */
import type {ReactNode} from 'react';
import type {GameView} from '../../matches/games.js';
import {CashBuilderScreen} from './cash-builder/cash-builder-screen.js';
import {ChaseScreen} from './chase/chase-screen.js';
import {PupilScreen} from './class/pupil-screen.js';
import {RaceScreen} from './race/race-screen.js';
import {ReviewScreen} from './review/review-screen.js';
import {RoadScreen} from './road/road-screen.js';
import {ShowScreen} from './show/show-screen.js';

/** Draws whichever game a view is of. */
export function GameScreen({view}: Readonly<{view: GameView}>): ReactNode {
	switch (view.game) {
		case 'road':
			return <RoadScreen view={view} />;
		case 'race':
			return <RaceScreen view={view} />;
		case 'chase':
			return <ChaseScreen view={view} />;
		case 'cash-builder':
			return <CashBuilderScreen view={view} />;
		case 'show':
			return <ShowScreen view={view} />;
		case 'review':
			return <ReviewScreen view={view} />;
		case 'class':
			return view.role === 'pupil' && <PupilScreen view={view} />;
	}
}
