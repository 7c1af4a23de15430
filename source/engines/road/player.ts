/** Someone on the road. */

/** A player, whose `score` is how far they have come. START is 0. */
export class Player {
	constructor(
		readonly name: string,
		readonly score = 0,
	) {}

	/** The same player on another square. */
	movedTo(position: number): Player {
		return new Player(this.name, position);
	}
}
