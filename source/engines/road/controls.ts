/** The Road on a phone: a die to roll, and where everyone is. */
import type {Controls} from '../controls.js';
import type {Seat} from '../game.js';
import {buttons, noInput, winnerControls} from '../quiz-controls.js';
import {finish} from './layout.js';
import {describeTurn, type RoadView} from './view.js';

/** `Start`, or `Square 7`. */
const placeOf = (score: number): string => (score === 0 ? 'Start' : `Square ${score}`);

/** What one seat's phone shows. */
export function roadControls(view: RoadView, seat: Seat, names: readonly string[]): Controls<{type: 'roll'}> {
	const {players, turns, turn = 0, winner} = view;
	const own = players[seat];
	const last = turns.at(-1);
	const shown = {
		team: own && {name: own.name, colour: seat},
		standing: own && placeOf(own.score),
		progress: own && {at: own.score, of: finish},
		items: players.map(({name, score}) => ({label: name, text: placeOf(score)})),
	};
	if (winner !== undefined) return {...shown, ...winnerControls(winner, seat, names)};
	return {
		...shown,
		heading: turn === seat ? 'Your turn!' : `${names[turn]}'s turn`,
		text: last ? describeTurn(last) : `The first to reach square ${finish} wins.`,
		input: turn === seat ? buttons({label: 'Roll', move: {type: 'roll'}}) : noInput,
	};
}
