/** Sets up classes for tests. */
import {addPupil, findOrAddClass} from '../../source/results/class-changes.js';
import {pupilsIn} from '../../source/results/classes.js';
import {changeResults} from '../../source/results/use-file.js';

/** Makes a class in a data folder, and gives its pupils in the order named. */
export function makeClass(folder, className, names) {
	return changeResults(folder, database => {
		const classId = findOrAddClass(database, className);
		const ids = names.map(name => addPupil(database, classId, {name, surname: name.split(' ').slice(1).join(' ')}));
		const pupils = pupilsIn(database, classId);
		return ids.map(id => pupils.find(pupil => pupil.id === id));
	});
}
