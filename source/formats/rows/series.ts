/** Headings in a language that we do not know, which show by their letters or numbers that they are the choices. */
import {positionOf} from '../headings.js';
import {commonest} from '../shares.js';

/** A digit, or a letter that stands alone. */
export const labelInHeading = /(?<!\p{L})[a-h](?!\p{L})|\d/iu;

/** The most columns whose headings differ only in a letter or number, in its order, wherever they stand. */
export function seriesAmong(indexes: readonly number[], cells: readonly string[]): number[] {
	const labelled = indexes.flatMap(index => {
		const heading = cells[index]?.trim() ?? '';
		const label = labelInHeading.exec(heading)?.[0];
		return label ? [{index, place: positionOf(label), rest: heading.replace(labelInHeading, '').toLowerCase()}] : [];
	});
	const rest = commonest(labelled.map(each => each.rest));
	const series = labelled.filter(each => each.rest === rest).sort((one, other) => one.place - other.place);
	return series.every(({place}, offset) => place === offset) ? series.map(({index}) => index) : [];
}
