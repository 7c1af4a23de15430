/** The one kind of error that people are meant to read. */

/** A failure whose message says where, why, and what to do about it. It is shown without a stack trace. */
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
