/** One queue for the whole process, for drawing that can wait. Keys are read between turns, so their frames go first. */

const waiting = new Set<() => void>();
let latestCall = 0;

/** Node runs all the immediates that are due before it reads input again, so only the latest takes a turn. */
function callNext(): void {
	const call = ++latestCall;
	setImmediate(() => {
		const [turn] = waiting;
		if (call !== latestCall || !turn) return;
		waiting.delete(turn);
		if (waiting.size > 0) callNext();
		turn();
	});
}

/** Joins the back of the queue. A turn that is already waiting keeps its place. */
export function awaitTurn(turn: () => void): void {
	waiting.add(turn);
	callNext();
}

/** Leaves the queue. */
export function giveUpTurn(turn: () => void): void {
	waiting.delete(turn);
}
