/** One round in a room: its match, who sits where, and its results. */
import type {GameEvent, Seat, Viewer} from '../engines/engine.js';
import type {GameStart} from '../results/results.js';
import {type GameView, type Round, startGame} from './games.js';
import type {Audience, Match} from './match.js';
import type {Member} from './member.js';
import {keepScore, type Scorekeeper} from './scorekeeper.js';

/** A round being played, or just finished. */
export class Table {
	readonly match: Match<GameView>;
	readonly score: Scorekeeper;
	readonly names: readonly string[];
	/** A seat that the host has taken over for one turn. */
	borrowed: Seat | undefined;

	/** `sitters` are the members with seats of their own, in seat order. Any further seats are the host's to play. */
	constructor(
		round: Round,
		readonly sitters: readonly Member[],
		place: Pick<GameStart, 'room' | 'round'>,
		audience: Audience,
	) {
		this.names = round.players.map(({name}) => name);
		this.score = keepScore(round, place);
		const hear = (event: GameEvent): void => {
			this.score.hear(event);
			audience.hear(event);
		};
		this.match = startGame(round, {...audience, hear});
	}

	/** The game as someone with no seat sees it. */
	get publicView(): GameView {
		return this.match.view('watcher');
	}

	/** A member's own seat, or `watcher` if they have none. */
	viewerFor(member: Member): Viewer {
		const seat = this.sitters.indexOf(member);
		return seat === -1 ? 'watcher' : seat;
	}

	/** The seats whose own players are not among those present. */
	missing(isPresent: (member: Member) => boolean): Seat[] {
		return this.sitters.flatMap((sitter, seat) => (isPresent(sitter) ? [] : [seat]));
	}

	/** The seats that a member may act for: their own first, and for the host, any that would stall the game. */
	seatsOf(member: Member, isHost: boolean, missing: readonly Seat[]): Seat[] {
		const own = this.sitters.indexOf(member);
		const isSpare = (seat: Seat): boolean => !this.sitters[seat] || missing.includes(seat) || seat === this.borrowed;
		const spare = isHost ? [...this.names.keys()].filter(seat => seat !== own && isSpare(seat)) : [];
		return own === -1 ? spare : [own, ...spare];
	}
}
