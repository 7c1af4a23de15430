/** What is seen of The Road, and how a turn is put into words. */
import type {BaseView, Seat} from '../game.js';
import type {SquareKind} from './squares.js';

/** One turn that has been taken. A skipped turn has no `face`, and goes nowhere. */
export type Turn = Readonly<{number: number; seat: Seat; face?: number; from: number; tried: number; message: string}>;

/** The Road has no secrets but the die's next roll. */
export type RoadView = BaseView &
	Readonly<{
		game: 'road';
		squares: readonly SquareKind[];
		players: readonly Readonly<{name: string; score: number}>[];
		round: number;
		turns: readonly Turn[];
		winner?: Seat;
	}>;

/** One turn: the roll, and what its square did. */
export function describeTurn({face, message}: Turn): string {
	return face ? `Rolled ${face}. ${message}` : message;
}
