/** Days of the calendar, as whole numbers. Counting in those is right across a clock change, when a day is not 24 hours. */

/** A date with no time or zone: the days since 1 January 1970. */
export type Day = number;

const dayMs = 86_400_000;
const weekdays = 'Sunday Monday Tuesday Wednesday Thursday Friday Saturday'.split(' ');
const months = 'January February March April May June July August September October November December'.split(' ');

/** The day that a moment falls on, where this computer is. */
export function localDay(atMs: number): Day {
	const date = new Date(atMs);
	return Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / dayMs;
}

/** The day that `2027-05-14` names, if there is one. */
export function dayNamed(text: string): Day | undefined {
	const [year = 0, month = 0, day = 0] = /^(\d{4})-(\d\d?)-(\d\d?)$/.exec(text)?.slice(1).map(Number) ?? [];
	const date = new Date(Date.UTC(year, month - 1, day));
	// JavaScript would take 30 February for a day in March.
	return date.getUTCMonth() === month - 1 && date.getUTCDate() === day ? date.getTime() / dayMs : undefined;
}

/** `2027-05-14`. */
export function isoDate(day: Day): string {
	return new Date(day * dayMs).toISOString().slice(0, 10);
}

/** `Friday`. */
export function weekdayOf(day: Day): string {
	return weekdays[new Date(day * dayMs).getUTCDay()] ?? '';
}

/** `Friday 14 May`. */
export function dayWords(day: Day): string {
	const date = new Date(day * dayMs);
	return `${weekdayOf(day)} ${date.getUTCDate()} ${months[date.getUTCMonth()]}`;
}
