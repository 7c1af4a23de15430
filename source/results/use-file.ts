/** The results file as a teacher's commands use it: opened for one piece of work, with any failure put into words. */
import {cleanLine} from '../text/clean.js';
import {Problem} from '../text/problem.js';
import {allClasses, classNamed, type SchoolClass} from './classes.js';
import {failures, kindOf} from './failure.js';
import {emptyLog, openOrMake, openToRead, resultsFile} from './file.js';
import {erase, type Forgotten} from './forget.js';
import type {Database} from './sqlite.js';

/** Does some work on a data folder's file, and throws any failure as a `Problem`. */
function explaining<Result>(folder: string, work: (path: string) => Result): Result {
	const path = resultsFile(folder);
	try {
		return work(path);
	} catch (error) {
		if (error instanceof Problem) throw error;
		const {cause, wayOut} = failures[kindOf(error)];
		throw new Problem(`${path}: ${cause}. ${wayOut}`);
	}
}

/** Opens the file, does the work and closes it. */
function using<Opened extends Database | undefined, Result>(
	folder: string,
	open: (path: string) => Opened,
	work: (database: Opened) => Result,
): Result {
	return explaining(folder, path => {
		const database = open(path);
		try {
			return work(database);
		} finally {
			database?.close();
		}
	});
}

/** Looks things up in a data folder. It may have no file, or an older one, which is left as it is. */
export function readResults<Found>(folder: string, find: (database: Database | undefined) => Found): Found {
	return using(folder, openToRead, find);
}

/** Makes all of a change or none of it, in a file that is made or brought up to date first. */
export function changeResults<Result>(folder: string, change: (database: Database) => Result): Result {
	return using(folder, openOrMake, database => {
		const result = database.transaction(() => change(database));
		// A server that is using the log keeps it, and is not waited for.
		database.execute('pragma busy_timeout = 0');
		emptyLog(database);
		return result;
	});
}

/** Erases a player or a class from a data folder. */
export function eraseFrom(folder: string, who: Forgotten): void {
	explaining(folder, path => erase(path, who));
}

/** The class that a teacher named. Once it is found, the file is known to have the tables that go with classes. */
export function requireClass(database: Database | undefined, name: string): SchoolClass {
	const found = database && classNamed(database, name);
	if (found) return found;
	const names = database ? allClasses(database).map(each => each.name) : [];
	const wayOut =
		names.length > 0
			? `Your classes are: ${names.join(', ')}.`
			: 'Make one with: homestretch pupils --class NAME --import FILE';
	throw new Problem(`There is no class called ${cleanLine(name)}. ${wayOut}`);
}
