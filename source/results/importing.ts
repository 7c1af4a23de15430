/** Adds a school's list to a class. Those who are already there keep their codes and their marks. */
import {folded} from '../text/clean.js';
import {addPupil, giveNewCode, type ListedPupil} from './class-changes.js';
import {type Pupil, pupilsIn} from './classes.js';
import type {Database} from './sqlite.js';

/** What an import did, by name. Those `unlisted` are in the class but not in the file, and are kept. */
export type Imported = Readonly<Record<'added' | 'kept' | 'returned' | 'renamed' | 'unlisted', string[]>>;

/** The words of a name, without their accents or their order, since two exports may differ in those. */
const wordsOf = (name: string): string[] =>
	(
		folded(name)
			.normalize('NFD')
			.replace(/[\p{M}'’]/gu, '')
			.match(/[\p{L}\p{N}]+/gu) ?? []
	).sort();

/** Two ids from one system that differ are two pupils, whatever they are called. */
function mayBeSame({schoolId: one}: ListedPupil, {schoolId: other}: Pupil): boolean {
	return !one || !other || one === other || one.split(':')[0] !== other.split(':')[0];
}

/** The ways to know a pupil again, surest first. Each gives what a row and its pupil must share. */
const signs: readonly ((pupil: ListedPupil) => (string | undefined)[])[] = [
	({schoolId, name}) => [schoolId && `${schoolId} ${folded(name)}`],
	({name}) => [folded(name)],
	({name}) => [wordsOf(name).join(' ')],
	// Someone's surname has changed, or their first name.
	({schoolId, name}) => wordsOf(name).map(word => schoolId && `${schoolId} ${word}`),
];

/** Pairs rows with the pupils that they are, each at most once. A pupil whom the teacher renamed has two names. */
function pairUp(rows: readonly ListedPupil[], pupils: readonly Pupil[]): Map<ListedPupil, Pupil> {
	const pairs = new Map<ListedPupil, Pupil>();
	const free = new Set(pupils.toSorted((one, other) => Number(!one.code) - Number(!other.code) || one.id - other.id));
	for (const signsOf of signs) {
		const bySign = new Map<string | undefined, Pupil[]>();
		for (const pupil of free) {
			for (const sign of new Set([...signsOf(pupil), ...signsOf({...pupil, name: pupil.listedName})])) {
				if (sign)
					bySign
						.set(sign, bySign.get(sign) ?? [])
						.get(sign)
						?.push(pupil);
			}
		}

		for (const row of rows.filter(each => !pairs.has(each))) {
			const found = signsOf(row)
				.flatMap(sign => bySign.get(sign) ?? [])
				.find(pupil => free.has(pupil) && mayBeSame(row, pupil));
			if (found && free.delete(found)) pairs.set(row, found);
		}
	}

	return pairs;
}

/** Imports a list. Two rows of one name are two pupils, unless they have one id. */
export function importPupils(database: Database, classId: number, listed: readonly ListedPupil[]): Imported {
	const rows = [...new Map(listed.map(row => [row.schoolId ? `${row.schoolId} ${row.name}` : row, row])).values()];
	const pupils = pupilsIn(database, classId, 'ever');
	const pairs = pairUp(rows, pupils);
	const paired = new Set(pairs.values());
	const unlisted = pupils.flatMap(pupil => (pupil.code && !paired.has(pupil) ? pupil.name : []));
	const imported: Imported = {added: [], kept: [], returned: [], renamed: [], unlisted};
	for (const row of rows) {
		const pupil = pairs.get(row);
		if (!pupil) {
			addPupil(database, classId, row);
			imported.added.push(row.name);
			continue;
		}

		const isRenamed = [pupil.name, pupil.listedName].every(name => `${wordsOf(name)}` !== `${wordsOf(row.name)}`);
		const {name, surname = ''} = isRenamed ? row : pupil;
		database.run(
			'update pupils set name = ?, surname = ?, listed_name = ?, school_id = ifnull(?, school_id) where id = ?',
			name,
			surname,
			row.name,
			row.schoolId ?? null,
			pupil.id,
		);
		if (!pupil.code) giveNewCode(database, pupil.id);
		if (isRenamed) imported.renamed.push(`${pupil.name} is now ${name}`);
		imported[pupil.code ? 'kept' : 'returned'].push(name);
	}

	return imported;
}
