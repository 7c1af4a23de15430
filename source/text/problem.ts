/** The one kind of error that people are meant to read. */

/** A failure whose message gives the place, the cause and the way out. It is shown without a stack trace. */
export class Problem extends Error {
	override readonly name = 'Problem';

	/** The exit code is 2 for a usage error, and 1 for anything else. */
	constructor(
		message: string,
		readonly exitCode: 1 | 2 = 1,
	) {
		super(message);
	}
}
