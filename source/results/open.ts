/** The results store that games use: it opens the file when first needed, and turns every failure into a sentence. */
import {failures, kindOf} from './failure.js';
import {emptyLog, openOrMake, openToRead, patienceMs, resultsFile} from './file.js';
import {highScores, reviewPile, seenBy} from './look-ups.js';
import type {GameRecord, GameStart, Results} from './results.js';
import {type Draft, saveDraft} from './saving.js';
import {stageOf} from './schema.js';
import type {Database} from './sqlite.js';

/** The most games that are held in memory until saving works again. */
const mostUnsaved = 1000;

/** Gives the store for a data folder. Nothing is loaded, opened or made until it is used. */
export function openResults(folder: string): Results {
	const path = resultsFile(folder);
	const unsaved = new Set<Draft>();
	let reader: Database | undefined;
	let writer: Database | undefined;
	let failure: (typeof failures)[keyof typeof failures] | undefined;
	let isClosed = false;

	/** Waiting for a lock stops every game in the process, so after one wait in vain there are no more. */
	const waitMs = () => (failure ? 0 : patienceMs);

	/** Does some work on the file unless that is hopeless, and notes why if it fails. */
	function guarded<Result>(work: () => Result): Result | undefined {
		if (isClosed || failure?.passes === false) return undefined;
		try {
			return work();
		} catch (error) {
			failure = failures[kindOf(error)];
			return undefined;
		}
	}

	/** Finds a list, which is empty if there is no file to look in. */
	function lookUp<Item>(find: (database: Database) => Item[]): Item[] {
		const found = guarded(() => {
			if (reader?.isFrozen) {
				reader.close();
				reader = undefined;
			}

			if (!writer) reader ??= openToRead(path, waitMs());
			const database = writer ?? reader;
			return database && find(database);
		});
		return found ?? [];
	}

	/** Writes everything that is unsaved, including what an earlier failure held back. */
	function flush(): void {
		writer ??= openOrMake(path, waitMs());
		const database = writer;
		database.execute(`pragma busy_timeout = ${waitMs()}`);
		for (const draft of unsaved) {
			const saved = database.transaction(() => {
				// A newer version may have upgraded the file since it was opened.
				stageOf(database);
				return saveDraft(database, draft);
			});
			Object.assign(draft, saved);
			unsaved.delete(draft);
		}

		failure = undefined;
	}

	function save(draft: Draft): void {
		if (unsaved.size < mostUnsaved) unsaved.add(draft);
		guarded(flush);
	}

	/** A game gets its row with its first answer or its end, so one that is left at once leaves nothing behind. */
	function startGame(start: GameStart): GameRecord {
		const draft: Draft = {start, playedAtMs: Date.now(), answers: [], isPersonalBest: false};
		let isFinished = false;
		return {
			addAnswer(answer) {
				draft.answers.push(answer);
				save(draft);
			},
			finish(end) {
				if (!isFinished) {
					isFinished = true;
					draft.end = end;
					save(draft);
				}

				return {isPersonalBest: draft.isPersonalBest};
			},
		};
	}

	function close(): void {
		if (unsaved.size > 0) guarded(flush);
		const failureSoFar = failure;
		// libsql really closes a file only when its statements are collected, so the log is emptied by hand.
		guarded(() => {
			writer?.execute('pragma busy_timeout = 0');
			if (writer) emptyLog(writer);
		});
		// What is left in the log is still saved.
		failure = failureSoFar;
		isClosed = true;
		reader?.close();
		writer?.close();
	}

	return {
		startGame,
		seenBy: players => lookUp(database => seenBy(database, players)),
		reviewPile: player => lookUp(database => reviewPile(database, player)),
		highScores: table => lookUp(database => highScores(database, table)),
		trouble: () => failure && `Results are not being saved: ${failure.cause}.`,
		close,
	};
}
