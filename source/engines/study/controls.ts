/** What a phone shows of a sitting. */
import {dayWords} from '../../text/days.js';
import {grouped} from '../../text/wording.js';
import type {Button, Controls} from '../controls.js';
import {answering, buttons, noInput, verdictOn} from '../quiz-controls.js';
import type {StudyMove} from './moves.js';
import type {CardView, PictureView, StudyView} from './view.js';
import {
	adviceWords,
	gradeNames,
	isEmpty,
	kindWords,
	loadWords,
	progressWords,
	resultWords,
	waitWords,
} from './words.js';

/** A card's question, its verdict or its other side, and what can be done about it. */
function cardControls(card: CardView): Omit<Controls<StudyMove>, 'heading'> {
	const {prompt, answer, back} = card;
	const {number, text} = prompt;
	if (back) {
		const offers = back.offers.map(
			({grade, days}): Button<StudyMove> => ({
				label: gradeNames[grade],
				detail: waitWords(days),
				move: {type: 'grade', number, grade},
			}),
		);
		const items = [{label: 'Answer', text: back.text}, ...(back.why ? [{label: 'Why', text: back.why}] : [])];
		return {text, items, input: buttons(...offers)};
	}

	if (card.isTurnedOver) return {text, input: buttons({label: 'Turn it over', move: {type: 'turn-over', number}})};
	if (!answer) return {text, input: answering(prompt, true)};
	const next: Button<StudyMove> = {label: 'Next', move: {type: 'next-card', number}};
	const overrule: Button<StudyMove> = {label: 'I was right', detail: answer.given, move: {type: 'was-right', number}};
	return {text, verdict: verdictOn(answer, number), input: card.canOverrule ? buttons(next, overrule) : buttons(next)};
}

/** How much is known, and each of the next 14 days that has cards. */
function pictureControls(view: PictureView): Controls<StudyMove> {
	const {fresh, learning, known, days} = view.picture;
	const words = {heading: resultWords(view), text: adviceWords(view).join(' '), input: noInput};
	if (isEmpty(view)) return words;
	const busy = days.filter(day => day.due + day.fresh > 0);
	return {
		...words,
		standing: `${grouped(fresh)} new · ${grouped(learning)} learning · ${grouped(known)} known`,
		progress: {at: known, of: fresh + learning + known},
		banner: view.left === 0 ? {text: 'ALL DONE', mood: view.total > 0 ? 'won' : 'plain'} : undefined,
		items: busy.map(day => ({label: dayWords(day.day), text: loadWords(day)})),
	};
}

/** The phone's whole screen. */
export function studyControls(view: StudyView): Controls<StudyMove> {
	if (!view.card) return pictureControls(view);
	const {card, total, left} = view;
	const progress = {at: total - left, of: total};
	return {heading: kindWords[card.kind], standing: progressWords(view), progress, ...cardControls(card)};
}
