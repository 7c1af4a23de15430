/** The kinds of square, and what each does to a player who tries to move there. */
import type {Player} from './player.js';

/** Tells the kinds of square apart in a view. */
export type SquareKind = 'route' | 'obstacle' | 'back-to-start';

/** A player after trying for a square, and a sentence that says what happened. */
export type Hit = Readonly<{player: Player; message: string}>;

/** How a sentence names a place on the road. */
export function placeName(position: number): string {
	return position === 0 ? 'the start' : `square ${position}`;
}

/** A normal square. */
export class Route {
	readonly kind: SquareKind = 'route';

	constructor(readonly position: number) {}

	/** The player moves here. */
	moveHit(player: Player): Hit {
		return {player: player.movedTo(this.position), message: `${player.name} moves to square ${this.position}.`};
	}
}

/** A square that sends a player back. */
export class BackToStart extends Route {
	override readonly kind = 'back-to-start';

	/** The player goes back to the start. */
	override moveHit(player: Player): Hit {
		const message = `${player.name} tries for square ${this.position} and goes back to the start.`;
		return {player: player.movedTo(0), message};
	}
}

/** A square that nobody can land on. */
export class Obstacles extends Route {
	override readonly kind = 'obstacle';

	/** The player stays where they were before the roll. */
	override moveHit(player: Player): Hit {
		return {
			player,
			message: `${player.name} is blocked at square ${this.position} and stays on ${placeName(player.score)}.`,
		};
	}
}
