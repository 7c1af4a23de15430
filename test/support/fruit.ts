/** Plays the `fruit` questions at a terminal that takes real time to answer, by reading its screen. */
import {writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {until} from './pty.js';
import {scratchFolder} from './scratch-folder.js';

type Screen = {text(): string; press(pressed: string): void};

/** Questions that give their own answers away: `Say kiwi.` The wrong choices are `Never` and `Nope`. */
export const fruit =
	'apple banana cherry damson elder fig grape hazel kiwi lemon mango nectarine olive peach quince raisin satsuma tomato walnut yam'
		.split(' ')
		.map(answer => ({
			question: `Say ${answer}.`,
			answer,
			wrong: ['Never', 'Nope'],
			why: `Because ${answer} was asked for.`,
		}));

/** Writes the questions to a file, and gives the options that play it. */
export function fruitOptions() {
	const path = join(scratchFolder(), 'fruit.json');
	writeFileSync(path, JSON.stringify(fruit));
	return ['--questions', path];
}

/** The answer to the question on a screen. A question that is only half drawn has none. */
export const askedIn = (shown: string) => fruit.find(({question}) => shown.includes(question))?.answer;

/** Answers the question that is up by its letter, then presses any further keys, and waits for it to go. */
export async function chooseRight(screen: Screen, further = '') {
	const [, letter, answer] = await until(screen, shown => new RegExp(` ([ABC])  (${askedIn(shown)})`).exec(shown));
	screen.press(letter + further);
	// The Chase's ending shows the last question again.
	await until(screen, shown => askedIn(shown) !== answer || shown.includes('Play again?'));
}

/** Types the answer to the question that is up, and waits to see it marked. Gives the answer. */
export async function typeRight(screen: Screen) {
	const answer = await until(screen, askedIn);
	screen.press(`${answer}\r`);
	await until(screen, shown => shown.includes(`Right: ${answer}`) && askedIn(shown) !== answer);
	return answer;
}

/** Presses the same keys until a game has ended. An ending takes only Y and N, so one press too many does no harm. */
export function pressToTheEnd(screen: Screen, pressed: string) {
	return until(screen, shown => shown.includes('Play again?') || screen.press(pressed));
}
