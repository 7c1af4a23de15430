/** Days of the calendar, in local time. A day is stored as `2027-01-15`, which sorts as text. */
import {cleanLine} from './clean.js';
import {Problem} from './problem.js';

const weekdays = ['Sunday', 'Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday'];
const months = ['Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug', 'Sep', 'Oct', 'Nov', 'Dec'];

/** The day that a moment is in, or one that is some days `later`. */
export function dayAt(atMs: number, later = 0): string {
	const date = new Date(atMs);
	return new Date(Date.UTC(date.getFullYear(), date.getMonth(), date.getDate() + later)).toISOString().slice(0, 10);
}

/** `Friday 15 Jan`, with the year if it is not this one. */
export function dayInWords(day: string, nowMs: number): string {
	const date = new Date(`${day}T12:00`);
	const year = date.getFullYear() === new Date(nowMs).getFullYear() ? '' : ` ${date.getFullYear()}`;
	return `${weekdays[date.getDay()]} ${date.getDate()} ${months[date.getMonth()]}${year}`;
}

/** The day that some words name, if they name one. A weekday is the next of that name after today. */
function dayNamed(words: string, nowMs: number): string | undefined {
	const later = ['today', 'tomorrow'].indexOf(words);
	if (later >= 0) return dayAt(nowMs, later);
	const weekday = weekdays.findIndex(name => words.length >= 3 && name.toLowerCase().startsWith(words));
	if (weekday >= 0) return dayAt(nowMs, ((weekday - new Date(nowMs).getDay() + 6) % 7) + 1);
	const [year = 0, month = 0, day = 0] = /^(\d{4})[-/](\d\d?)[-/](\d\d?)$/.exec(words)?.slice(1).map(Number) ?? [];
	const date = new Date(year, month - 1, day, 12);
	// JavaScript would take 30 February for a day in March.
	return date.getMonth() === month - 1 && date.getDate() === day ? dayAt(date.getTime()) : undefined;
}

/** Reads the day on which something is due. Throws a `Problem` for one that is unclear, past or over a year off. */
export function parseDueDay(text: string, nowMs: number): string {
	const typed = cleanLine(text);
	const day = dayNamed(typed.toLowerCase(), nowMs);
	const today = dayAt(nowMs);
	if (!day) {
		const isAmbiguous = /^(\d\d?[-/.]\d\d?([-/.]\d+)?|(next|this) \w+)$/i.test(typed);
		const fault = isAmbiguous ? 'is read differently by different people' : 'is not a date';
		throw new Problem(
			`"${typed}" ${fault}. Put the year first, as in ${dayAt(nowMs, 7)}, or use friday or tomorrow.`,
			2,
		);
	}

	if (day < today) throw new Problem(`${day} has passed: today is ${today}. Choose today or a later day.`, 2);
	if (day > dayAt(nowMs, 366)) throw new Problem(`${day} is over a year away: today is ${today}. Check the year.`, 2);
	return day;
}
