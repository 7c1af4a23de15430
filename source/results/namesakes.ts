/** Tells pupils of one name apart, in the same way on their slips, in homework's lists and in the gradebook. */
import {folded} from '../text/clean.js';
import {type Pupil, pupilsIn} from './classes.js';
import type {Database} from './sqlite.js';

/**
 * A name that nobody else in a class's list, past or present, is shown under. Namesakes get the school's number, or else
 * the order in which they were added. Their code would do too, but is a secret.
 */
export function distinctName(pupil: Pupil, everyone: readonly Pupil[]): string {
	const namesakes = everyone.filter(other => folded(other.name) === folded(pupil.name));
	const needsNumber = namesakes.some(other => other.id !== pupil.id && Boolean(other.code) === Boolean(pupil.code));
	// A school's number is stored after its column's heading.
	const number = pupil.schoolId?.replace(/^.*:/, '').toUpperCase() ?? namesakes.filter(({id}) => id <= pupil.id).length;
	return `${pupil.name}${needsNumber ? ` (${number})` : ''}${pupil.code ? '' : ' (left)'}`;
}

/** A class's list under those names, to be shown to its teacher. */
export function pupilsToldApart(database: Database, classId: number): Pupil[] {
	const everyone = pupilsIn(database, classId, 'ever');
	return everyone.filter(({code}) => code).map(pupil => ({...pupil, name: distinctName(pupil, everyone)}));
}
