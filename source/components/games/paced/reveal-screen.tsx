/** The projector once a question has closed: the bars grow, and then comes the right answer and why. */
import {Box} from 'ink';
import {type ReactNode, useState} from 'react';
import type {CountedQuestion} from '../../../engines/going-over.js';
import {canAccept} from '../../../engines/paced/reveal.js';
import type {Projected} from '../../../engines/paced/view.js';
import {useFrames} from '../../hooks/use-frames.js';
import {useBindings, useGoOn} from '../../hooks/use-keys.js';
import {barLines, describeCounts} from '../../rooms/lesson/answer-bars.js';
import {type Stage, useStage} from '../../visit.js';
import {LargeLines} from '../../widgets/large-text.js';
import {type Note, Notes, noteLines} from '../../widgets/notes.js';
import {setReading} from '../../widgets/reading-text.js';
import {Say} from '../../widgets/say.js';
import {frameRows, Screen} from '../../widgets/screen.js';
import {Words} from '../../widgets/words.js';
import {type Heading, useTeacherMove} from './teacher.js';

type Props = Heading & Readonly<{view: Projected & {phase: 'revealed'}; next: string}>;

const growingFrames = 8;
/** One digit names each bar on a page. */
const mostOnPage = 9;

/** The answer, how many had it, and why. */
function answerNotes({card: {question}, missed, saw}: CountedQuestion): Note[] {
	return [
		{sign: 'tick', text: `Answer: ${question.answer}`, tone: 'right', bold: true},
		{text: `${saw - missed} of ${saw} got it right.`, tone: 'accent'},
		...(question.why ? [{text: question.why}] : []),
	];
}

/** Some text in the larger letters that fit in so many rows, or no lines. */
function largest(text: string, rows: number, {columns, theme}: Stage): string[] {
	if (columns < 100 || theme.isAscii) return [];
	const settings = (['wide', 'narrow'] as const).map(cut => setReading(text, cut, columns - 4, true));
	return settings.find(lines => lines && lines.length <= rows) ?? [];
}

/** Deals bars of these heights into pages of so many rows. Each page lists its bars' places. */
function paginate(heights: readonly number[], rows: number): number[][] {
	const pages: number[][] = [];
	let free = 0;
	for (const [index, height] of heights.entries()) {
		if (height > free || pages.at(-1)?.length === mostOnPage) {
			pages.push([]);
			free = rows;
		}

		pages.at(-1)?.push(index);
		free -= height;
	}

	return pages;
}

/** A digit accepts the typed group beside it, and again takes that back. Tab turns to any further groups. */
export function RevealScreen({view: {number, counted}, next, ...heading}: Props): ReactNode {
	const stage = useStage();
	const move = useTeacherMove();
	const [turned, setTurned] = useState(0);
	const grown = useFrames(number, growingFrames, 80) / growingFrames;
	const {card, counts} = counted;

	// The bars come first. The words take up to half of a small window, and large letters have whatever is left.
	const rows = stage.rows - frameRows;
	const asked: Note[] = [{text: card.question.question, bold: true}];
	const askedRows = Math.min(noteLines(asked, stage).length, Math.floor(rows / 5));
	const answerRows = Math.min(noteLines(answerNotes(counted), stage).length, Math.floor(rows / 3));
	const free = rows - askedRows - answerRows - 2;
	const largeCount = stage.columns >= 100 && free >= 4 * Math.min(counts.length, 7) ? counts.length : 0;
	const heights = barLines(counts, {stage, isRevealed: true, largeCount}).map(lines => lines.length);
	const gap = largeCount === 0 && heights.reduce((sum, height) => sum + height + 1, 0) <= free ? 1 : 0;
	const pages = paginate(heights, free - (largeCount > 0 && heights.length > 4 && free > 30 ? 6 : 0));
	const page = pages[turned % pages.length] ?? [];
	const spare = free - page.reduce((sum, index) => sum + (heights[index] ?? 0) + gap, 0);
	const largeAnswer = largest(card.question.answer, Math.min(spare, 9), stage);
	const largeQuestion = largest(card.question.question, spare - largeAnswer.length + askedRows, stage);

	const digits = new Map(
		page.flatMap((index, place) =>
			counts[index] && canAccept(counts[index]) ? [[index, String(place + 1)] as const] : [],
		),
	);
	const toggle = (group: number) => () => move({type: 'accept', number, group, isAccepted: !counts[group]?.isAccepted});
	useGoOn(() => move({type: 'show-board', number}));
	useBindings({
		...Object.fromEntries([...digits].map(([group, digit]) => [digit, toggle(group)])),
		tab: pages.length > 1 && (() => setTurned(turned + 1)),
	});

	const bars = barLines(counts, {stage, isRevealed: true, largeCount, grown, keys: digits});
	const spoken = describeCounts(counts, true, digits);
	const range = [...new Set([[...digits.values()].at(0), [...digits.values()].at(-1)])].join('-');
	const keys = [
		{keys: 'Enter', does: next},
		digits.size > 0 && {keys: range, does: 'accept (or undo)'},
		pages.length > 1 && {keys: 'Tab', does: `more (page ${(turned % pages.length) + 1} of ${pages.length})`},
	];
	return (
		<Screen {...heading} keys={keys}>
			<Box flexDirection="column" height={rows} justifyContent="space-evenly">
				{largeQuestion.length > 0 ? (
					<LargeLines lines={largeQuestion} />
				) : (
					<Notes notes={asked} rows={askedRows} isCentred />
				)}
				<Box flexDirection="column" rowGap={gap}>
					<Say text={page.map(index => spoken[index])} />
					{page.map(index => (
						<Box key={index} flexDirection="column">
							{bars[index]}
						</Box>
					))}
					{page.length === 0 && <Words tone="dim">{'  Nobody was here.'}</Words>}
				</Box>
				<Box flexDirection="column" height={largeAnswer.length + answerRows}>
					{grown === 1 && <LargeLines lines={largeAnswer} tone="right" />}
					{grown === 1 && <Notes notes={answerNotes(counted)} rows={answerRows} isCentred hasArrows />}
				</Box>
			</Box>
		</Screen>
	);
}
