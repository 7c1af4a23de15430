/** A right choice that is marked where it stands: by a tick, or by a star or a style that the others lack. */
import {type Line, labelOf} from './line.js';

const tick =
	/(?:[✅✓✔☑☒👈⬅]|√(?! \d))(?![\d(a-z])\uFE0F?(?: ?correct(?: answer)?!?$)?|[([](?:correct|right|correcta|correta|richtig)(?: answer)?[)\]]|(?:←|<-+|(?<= )[–—-]) ?(?:correct(?: answer)?|answer)$/giu;
const cross = /[❌✗✘]\uFE0F?(?: ?(?:incorrect|wrong)$)?|[([](?:incorrect|wrong)[)\]]/giu;
const star = /^\*\s*(?=[^*]*$)|(?<=^[^*]+)\*+$/;

const isTicked = ({prefix, body}: Line) => /[x✅✓✔☑☒]|[[(]\*/iu.test(prefix) || body.search(tick) >= 0;
const squeezed = (text = '') => text.replace(tick, '').replace(/[\s_.()]/g, '');

/** Each way in which a choice is set off. A star beside the text may be part of it, so it counts only `withStars`. */
function signsOf(line: Line, withStars: boolean): string[] {
	const {prefix, body, styles} = line;
	const signs = [...(/[*=+]$/.test(prefix) ? [prefix] : []), ...(withStars && star.test(body) ? ['star'] : [])];
	// Italics are for names and titles, not for answers.
	for (const style of Object.keys(styles).filter(each => each !== 'i')) {
		const [label, words, styled] = [squeezed(labelOf(line)), squeezed(body), squeezed(styles[style])];
		const isWhole = words !== '' && (styled === words || styled.endsWith(label + words));
		if (isWhole) signs.push(style);
		if (label !== '' && (styled === label || (isWhole && styled !== words))) signs.push(`${style} label`);
	}

	return signs;
}

/** The choices' texts without their marks, and the places of those that are marked. */
export function readMarks(lines: readonly Line[], hasKey: boolean): {choices: string[]; marked: number[]} {
	if (
		lines.every(
			({prefix, body, styles}) => prefix === '' && !/[^\w ,.'?]/.test(body) && Object.keys(styles).length === 0,
		)
	)
		return {choices: lines.map(({body}) => body), marked: []};
	const signs = lines.map(line => signsOf(line, !hasKey));
	// A sign that every choice has marks none of them.
	const own = signs.map(each => each.filter(sign => !signs.every(other => other.includes(sign))));
	// Beside "< 5", the sign of "> 5" points at nothing.
	if (lines.some(({text}) => /^[<≤≥]/.test(text)) && own.flat().includes('pointed')) own.length = 0;
	const anyTicked = lines.some(isTicked);
	const marked = lines.flatMap((line, index) => ((anyTicked ? isTicked(line) : own[index]?.length) ? [index] : []));
	const choices = lines.map(({body, styles}, index) => {
		const text = body.replace(tick, '').replace(cross, '').trim() || body;
		const unstarred = own[index]?.includes('star') ? text.replace(star, '') : text;
		return styles.u ? unstarred.replace(/^_([^_]+)_$/, '$1') : unstarred;
	});
	return {choices, marked};
}
