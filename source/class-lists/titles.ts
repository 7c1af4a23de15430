/** Tells a list's titles from its names by how they are laid out, where their words do not say. */
import {filledCount, type Row} from '../formats/containers/content.js';
import type {Headings} from './headings.js';

const mostTitles = 3;
const numberOf = ({place}: Row): number => Number(/\d+$/.exec(place)?.[0]);

/** The ways in which every name of a list may be written, and its title not: numbered, or as `Patel, Amy`. */
const forms = [/^\s*(?:\d+[.)]?|[-*•]) /, /,/];

/** How many rows open a list with no headings: those above its only blank line, or in another form than all the rest. */
function openingCount(rows: readonly Row[]): number {
	const afterBlank = rows.flatMap((row, index) => (numberOf(row) > numberOf(rows[index - 1] ?? row) + 1 ? index : []));
	const beforeForm = forms.map(form => {
		const isInForm = ({cells}: Row): boolean => form.test(cells.filter(Boolean).join(' '));
		const first = rows.findIndex(isInForm);
		return rows.slice(first).every(isInForm) ? first : 0;
	});
	const counts = [...(afterBlank.length === 1 ? afterBlank : []), ...beforeForm];
	return Math.max(0, ...counts.filter(count => count <= mostTitles && count < rows.length / 2));
}

/** Those of some rows, all of which could be names, that are titles. */
export function titlesAmong(rows: readonly Row[], {row: headings, index, columns}: Headings): Row[] {
	if (index < 0) return rows.slice(0, openingCount(rows));
	// In a table with two columns of names and more besides, a word on its own is a section's title or a footer.
	const isWide = columns.first.length > 0 && columns.last.length > 0 && filledCount(headings) > 2;
	const alone = isWide ? rows.filter(row => filledCount(row) === 1) : [];
	return alone.length < rows.length / 2 ? alone : [];
}
