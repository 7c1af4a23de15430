/** Saves a round's answers and results as they happen. */
import {standardSeconds} from '../engines/cash-builder/builder.js';
import type {GameEvent} from '../engines/engine.js';
import type {GameStart} from '../results/results.js';
import {packsFor, tableFor} from '../rooms/library.js';
import {hash} from '../text/hash.js';
import type {Round} from './games.js';

/** Hears one round's events. */
export type Scorekeeper = {hear(event: GameEvent): void; isPersonalBest(): boolean};

/** Which records a round competes for. Only like competes with like, and a seeded game can be rehearsed. */
function recordsAtStake({settings, library}: Round): Pick<GameStart, 'contest' | 'table'> {
	const {game, way, seconds, isEasy, seed} = settings;
	if (game !== 'chase' && game !== 'cash-builder') return {};
	const table = tableFor(library, settings);
	const isStandard = game === 'cash-builder' && way === 'typed' && seconds === standardSeconds && seed === undefined;
	const contest = hash([game, table, isEasy ? 'easy' : way, seconds, seed !== undefined].join('|'));
	return isStandard ? {contest, table} : {contest};
}

/** Starts keeping a round's results. A player who never answers or finishes leaves no record. */
export function keepScore(round: Round, place: Pick<GameStart, 'room' | 'round'>): Scorekeeper {
	const {settings, library, results, players} = round;
	const {game} = settings;
	const banks = packsFor(library, settings);
	const pack = game === 'road' || game === 'review' ? '' : banks.map(({name}) => name).join(', ');
	const start = {game, pack, ...place, ...recordsAtStake(round)};
	const records = players.map(player => results.startGame({...start, player}));
	let isPersonalBest = false;

	return {
		hear(event) {
			if (event.type === 'marked') records[event.seat]?.addAnswer(event.answer);
			if (event.type === 'ended') isPersonalBest = records[event.seat]?.finish(event).isPersonalBest ?? false;
		},
		isPersonalBest: () => isPersonalBest,
	};
}
