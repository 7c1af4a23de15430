/** Turns what happens in a room's rounds into saved results. */
import type {Seat} from '../engines/game.js';
import {games} from '../engines/games.js';
import type {Answer} from '../questions/card.js';
import type {GameEnd, GameRecord, GameStart, Results} from '../results/results.js';
import type {Effect} from '../rooms/entry.js';
import {packsFor, tableFor} from '../rooms/library.js';
import {isLesson, type Room, type Round} from '../rooms/room.js';
import {hash} from '../text/hash.js';

/** One pupil's round, as it would have been saved. */
export type PlayedGame = {readonly start: GameStart; readonly answers: Answer[]; money?: number; end?: GameEnd};

/** Which records a round competes for. Only like competes with like, and a seeded game can be rehearsed. */
function recordsAtStake({settings, library}: Round): Pick<GameStart, 'contest' | 'table'> {
	const rules = games[settings.game].contest?.(settings.options);
	if (!rules) return {};
	const table = tableFor(library, settings);
	const isSeeded = settings.seed !== undefined;
	const contest = hash([settings.game, table, rules.terms, isSeeded].join('|'));
	return rules.entersHighScores && !isSeeded ? {contest, table} : {contest};
}

/** What the results say of each seat's game as it begins. */
function startsOf(round: Round, code: string | undefined, log: string | undefined): GameStart[] {
	const {settings, library, players, playedAtMs} = round;
	const {questions} = games[settings.game];
	const packs = !questions || questions.areMissed ? [] : packsFor(library, settings);
	const pack = packs.map(({name}) => name).join(', ');
	const shared = {
		game: settings.game,
		pack,
		playedAtMs,
		room: code,
		round: code ? round.number : undefined,
		...recordsAtStake(round),
	};
	return players.map((player, seat: Seat) => ({...shared, player, place: log ? {log, seat} : undefined}));
}

/** Keeps one room's results. A player who never answers or finishes leaves no record. */
export class Scorekeeper {
	/** A lesson's games, in case the results file fails and they must be written somewhere else. */
	readonly played: PlayedGame[] = [];
	readonly #results: Results;
	readonly #log: string | undefined;
	#seats: Readonly<{game: PlayedGame; record: GameRecord}>[] = [];

	/** `log` is the id of the room's log, if it has one. */
	constructor(results: Results, log: string | undefined) {
		this.#results = results;
		this.#log = log;
	}

	/** Whether the round has been saved as someone's personal best. */
	get hasPersonalBest(): boolean {
		return this.#seats.some(({record}) => record.isPersonalBest());
	}

	/** Follows an effect without saving anything, as a replay must. */
	follow(effect: Effect, room: Room): void {
		if (effect.type === 'round-started' && room.round) {
			const starts = startsOf(room.round, room.code, this.#log);
			this.#seats = starts.map(start => ({game: {start, answers: []}, record: this.#results.startGame(start)}));
			if (isLesson(room)) this.played.push(...this.#seats.map(({game}) => game));
		}

		const game = effect.type === 'scored' && this.#seats[effect.event.seat]?.game;
		if (!game) return;
		game.money = effect.event.money;
		if (effect.event.type === 'marked') game.answers.push(effect.event.answer);
		else game.end = effect.event;
	}

	/** Follows an effect, and saves it if it is an answer or an ending. */
	save(effect: Effect, room: Room): void {
		this.follow(effect, room);
		if (effect.type !== 'scored') return;
		const {event} = effect;
		const record = this.#seats[event.seat]?.record;
		if (event.type === 'marked') record?.addAnswer(event.answer, event.money);
		else record?.finish(event);
	}
}
