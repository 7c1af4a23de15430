/** Turns a draft from any format into a question: cleaned, within the limits and fit to be shuffled. */
import {type Level, longest, makeQuestion, type Question, type Way} from '../questions/question.js';
import {grouped} from '../text/wording.js';
import {type Draft, quoted, type Skip} from './entry.js';
import {mostChoices} from './limits.js';
import {tidy} from './tidy.js';

const levels = new Map<string, Level>([
	['1', 1],
	['2', 2],
	['3', 3],
	['easy', 1],
	['medium', 2],
	['hard', 3],
]);

/** A choice that means nothing once the choices are shuffled. */
const pointsAboveOrBelow =
	/^(?:all|none|both|neither|any|either)(?: of)?(?: the)?(?: \w+)? (?:above|below)(?: (?:answers|choices|options))?(?: (?:are|is) \w+)?\W*$/i;

/** Gives the question, or why it cannot be asked. A detail that has to be left out goes to `warn`. */
export function settle(draft: Draft, warn: (warning: string) => void): Question | Skip {
	const {place} = draft;
	if (Math.max(draft.wrong?.length ?? 0, draft.accept?.length ?? 0) > mostChoices) {
		return {place, reason: `it has more than ${mostChoices} choices or answers. Take some out.`};
	}

	const question = tidy(draft.question);
	const answer = tidy(draft.answer);
	const accept = distinct(draft.accept).filter(text => text !== answer);
	const offered = distinct(draft.wrong);
	const wrong = offered.filter(text => text !== answer && !accept.includes(text));
	const tolerance = tidy(draft.within ?? '');
	const within = Number(tolerance.replace(/,(?!\d{3}$)|(?<=^0),/, '.'));

	const reason =
		(question === '' && 'there is no question. Write one, or take it out.') ||
		(answer === '' && `${quoted(question)} has no answer. Add one.`) ||
		tooLong('the question', question, longest.question) ||
		tooLong('the answer', answer, longest.choice) ||
		[...wrong, ...accept].map(text => tooLong(quoted(text), text, longest.choice)).find(Boolean) ||
		(offered.length > 0 && wrong.length === 0 && 'every choice is right or the same. Add a wrong one.') ||
		(wrong.length > 0 && pointsAboveOrBelow.test(answer) && pointerReason(answer)) ||
		(!(Number.isFinite(within) && within >= 0) && `"within" is ${quoted(tolerance)}. Use a number such as 0.5.`);
	if (reason) {
		return {place, reason};
	}

	return makeQuestion({
		question,
		answer,
		wrong: wrong.filter(text => !pointsAboveOrBelow.test(text)),
		accept,
		...(within > 0 && {within}),
		...details(draft, warning => warn(`${place}: ${warning}`)),
	});
}

/** Why a question is skipped when its right choice points at the others. */
export function pointerReason(answer: string): string {
	return `the right choice, ${quoted(answer)}, points at the others, which are shuffled and cut to three. Reword it.`;
}

/** The parts that a question can do without. */
function details(draft: Draft, warn: (warning: string) => void): Partial<Question> {
	const kept = (name: 'why' | 'pack' | 'topic', most: number): string => {
		const text = draft[name] ? tidy(draft[name]) : '';
		const fault = tooLong(`the ${name === 'why' ? 'explanation' : name}`, text, most);
		if (fault) {
			warn(`${fault} It was left out.`);
		}

		return fault ? '' : text;
	};

	const why = kept('why', longest.why);
	const pack = kept('pack', longest.choice);
	const topic = kept('topic', longest.choice);
	const levelText = keyword(draft.level);
	const level = levels.get(levelText) ?? levels.get(String(Number(levelText)));
	if (levelText !== '' && !level) {
		warn(`the level ${quoted(levelText)} was left out. Use 1, 2 or 3.`);
	}

	const askText = keyword(draft.ask);
	const ask = (['choices', 'typed'] satisfies Way[]).find(way => way === askText);
	if (askText !== '' && !ask) {
		warn(`"ask" is ${quoted(askText)}, which was left out. Use "choices" or "typed".`);
	}

	return {...(why && {why}), ...(level && {level}), ...(ask && {ask}), ...(pack && {pack}), ...(topic && {topic})};
}

/** A word from a fixed list, however it was typed. */
function keyword(text: string | undefined): string {
	return text ? text.normalize('NFKC').trim().toLowerCase().replace(/\.$/, '') : '';
}

/** Cleaned, with blanks and repeats dropped. */
function distinct(texts: readonly string[] = []): string[] {
	return [...new Set(texts.map(tidy))].filter(text => text !== '');
}

/** Says so if a text has too many characters. An emoji is one character, though JavaScript counts two. */
function tooLong(name: string, text: string, most: number): string | undefined {
	const length = text.length > most ? text.replace(/[\u{10000}-\u{10FFFF}]/gu, '_').length : text.length;
	return length > most ? `${name} has ${grouped(length)} characters, and the most is ${most}. Shorten it.` : undefined;
}
