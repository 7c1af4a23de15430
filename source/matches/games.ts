/** Starts the right engine for a game's settings. A new game is added here. */
import {type CashBuilderView, cashBuilder} from '../engines/cash-builder/cash-builder.js';
import {type ChaseView, chase} from '../engines/chase/chase.js';
import {classRound} from '../engines/class/class-round.js';
import type {ClassView} from '../engines/class/view.js';
import type {Seat} from '../engines/engine.js';
import {type RaceView, race} from '../engines/race/race.js';
import {type ReviewView, review} from '../engines/review/review.js';
import {type RoadView, road} from '../engines/road/road.js';
import {show} from '../engines/show/show.js';
import type {ShowView} from '../engines/show/view.js';
import {isSelected} from '../questions/bank.js';
import type {Results, Who} from '../results/results.js';
import {bankFor, type Library, packsFor} from '../rooms/library.js';
import type {Settings} from '../rooms/settings.js';
import {type Audience, type Match, startMatch} from './match.js';

/** What can be seen of any game, tagged by `game`. */
export type GameView = RoadView | RaceView | ChaseView | CashBuilderView | ShowView | ReviewView | ClassView;

/** All that one round is made from. */
export type Round = Readonly<{
	settings: Settings;
	library: Library;
	results: Results;
	/** Who is in each seat. */
	players: readonly Who[];
	seed: number;
	/** The questions to ask last, longest ago first. */
	seen: readonly string[];
	/** Whether the players are at their own terminals. */
	isShared: boolean;
	/** The seats that get half as much time again. */
	extraTime?: readonly Seat[];
}>;

/** Starts a round. */
export function startGame(round: Round, audience: Audience): Match<GameView> {
	const {settings, library, results, players, seed, seen} = round;
	const names = players.map(({name}) => name);
	if (settings.game === 'road') return startMatch(road, {names, seed}, audience);

	const quiz = {...settings, names, seed, seen, bank: bankFor(library, settings)};
	switch (settings.game) {
		case 'race':
			return startMatch(race, quiz, audience);
		case 'chase':
			return startMatch(chase, quiz, audience);
		case 'cash-builder':
			return startMatch(cashBuilder, quiz, audience);
		case 'review': {
			const missed = players.flatMap(player => results.reviewPile(player));
			return startMatch(review, {...quiz, pile: missed.filter(question => isSelected(question, settings))}, audience);
		}

		case 'show':
			return startMatch(show, {...quiz, packs: packsFor(library, settings), hasBuzzers: round.isShared}, audience);
		case 'class':
			return startMatch(classRound, {...quiz, extraTime: round.extraTime}, audience);
	}
}
