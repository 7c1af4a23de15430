/** All that a teacher can do with her classes, by flag or from the menu. Only the local terminal is ever given this. */
import {findOrAddClass} from '../results/class-changes.js';
import {allClasses, type Pupil, pupilsIn, type SchoolClass} from '../results/classes.js';
import {type Imported, importPupils} from '../results/importing.js';
import {pupilsToldApart} from '../results/namesakes.js';
import {changeResults, eraseFrom, readResults, requireClass} from '../results/use-file.js';
import {cleanLine, folded} from '../text/clean.js';
import {Problem} from '../text/problem.js';
import {counted, listed} from '../text/wording.js';
import {type Changes, changePupils} from './changes.js';

const longestClassName = 40;

/** Throws unless a class could be called this. */
function checkClassName(name: string): void {
	const {length} = cleanLine(name);
	if (length === 0 || length > longestClassName) {
		throw new Problem(`A class needs a name of 1 to ${longestClassName} characters, such as 10B.`, 2);
	}
}

/** What an import did to a class, in sentences. */
function importWords(className: string, {added, kept, returned, renamed, unlisted}: Imported): string[] {
	const seen = new Set<string>();
	const repeated = [...kept, ...returned, ...added].filter(name => seen.has(folded(name)) || !seen.add(folded(name)));
	const already = kept.length > 0 ? `, and kept the ${kept.length} already there` : '';
	const notes: [readonly string[], string][] = [
		[returned, 'Back on the list, with their marks and a new code'],
		[renamed, 'Renamed'],
		[unlisted, 'Not in the file, but kept'],
		[[...new Set(repeated)], 'More than one pupil has this name, each with their own code'],
	];
	return [
		`Added ${counted(added.length, 'pupil')} to ${className}${already}.`,
		...notes.flatMap(([names, what]) => (names.length > 0 ? `${what}: ${listed(names)}.` : [])),
	];
}

/** What to ask before a class is deleted. */
export function deletionQuestion({name, size}: SchoolClass): string {
	return `Delete ${name}, with its ${counted(size, 'pupil')}, its homework and all its marks? This cannot be undone.`;
}

/** The classes in a data folder. Whatever changes them says what it did, and any failure is a `Problem`. */
export class Registers {
	constructor(readonly folder: string) {}

	classes(): SchoolClass[] {
		return readResults(this.folder, database => (database ? allClasses(database) : []));
	}

	find(className: string): SchoolClass {
		return readResults(this.folder, database => requireClass(database, className));
	}

	/** Namesakes are told apart, except in a list that may be imported again. */
	pupils({id}: SchoolClass, names: 'told apart' | 'as listed' = 'told apart'): Pupil[] {
		const read = names === 'as listed' ? pupilsIn : pupilsToldApart;
		return readResults(this.folder, database => (database ? read(database, id) : []));
	}

	/** Imports a file into a class or, with none named, into each class that the file names. */
	async import(path: string, className?: string, encoding?: string): Promise<string[]> {
		if (className !== undefined) checkClassName(className);
		const {classes, notes} = await (await import('./read.js')).readClassLists(path, className, encoding);
		for (const name of classes.keys()) checkClassName(name);
		const done = changeResults(this.folder, database =>
			[...classes].flatMap(([name, pupils]) => {
				const imported = importPupils(database, findOrAddClass(database, name), pupils);
				return importWords(requireClass(database, name).name, imported);
			}),
		);
		return [...notes, ...done];
	}

	/** Makes all of some changes, or none. Adding a pupil makes their class, if it is new. */
	change(className: string, changes: Changes): string[] {
		const {add, rename, remove, newCode, extraTime, usualTime} = changes;
		if ((add ?? rename ?? remove ?? newCode ?? extraTime ?? usualTime) === undefined) return [];
		checkClassName(className);
		return changeResults(this.folder, database => {
			if (add) findOrAddClass(database, className);
			return changePupils(database, requireClass(database, className), changes);
		});
	}

	delete({id, name}: SchoolClass): string {
		eraseFrom(this.folder, {classId: id});
		return `Deleted ${name}.`;
	}
}
