/** The next 14 days, as bars of the cards that fall due, with the new ones on top. */
import {Box} from 'ink';
import type {ReactNode} from 'react';
import type {DayAhead} from '../../../engines/study/plan.js';
import {loadWords} from '../../../engines/study/words.js';
import {type Day, dayWords, weekdayOf} from '../../../text/days.js';
import {useStage} from '../../visit.js';
import {centred} from '../../widgets/fit.js';
import {Say} from '../../widgets/say.js';
import {Words} from '../../widgets/words.js';
import {texturesFor} from './deck-bar.js';

type Props = Readonly<{days: readonly DayAhead[]; exam?: Day; width: number; rows: number}>;

/** A count in at most four cells. */
const shortCount = (count: number): string => (count < 10_000 ? String(count) : `${Math.round(count / 1000)}k`);

/** Where bars would be too narrow for their counts: two weeks side by side, a line a day. */
function Weeks({days, exam, width}: Props): ReactNode {
	const [full] = texturesFor(useStage().theme);
	const most = Math.max(1, ...days.map(({due, fresh}) => due + fresh));
	const half = Math.floor(width / 2);
	const room = half - shortCount(most).length - 7;
	return (
		<Box flexDirection="column" flexWrap="wrap" height={7} width={width}>
			{days.map(({day, due, fresh}) => (
				<Box key={day} width={half}>
					<Words>
						<Words tone={day === exam ? 'wrong' : 'dim'}>
							{day === exam ? 'EXAM ' : `${weekdayOf(day).slice(0, 3)}  `}
						</Words>
						<Words tone="gold">{full.repeat(Math.ceil(((due + fresh) / most) * room))}</Words>
						{due + fresh > 0 && ` ${shortCount(due + fresh)}`}
					</Words>
				</Box>
			))}
		</Box>
	);
}

/** A bar a day under its count, and the day's name below. */
function Bars({days, exam, width, rows}: Props): ReactNode {
	const {theme} = useStage();
	const [full, , faint] = texturesFor(theme);
	const step = Math.floor(width / days.length);
	const most = Math.max(1, ...days.map(({due, fresh}) => due + fresh));
	const heightOf = (count: number): number => Math.ceil((count / most) * (rows - 2));
	const bar = (texture: string, height: number): string[] => Array(height).fill(texture.repeat(3));
	return (
		<Box height={rows} alignItems="flex-end">
			{days.map(({day, due, fresh}) => (
				<Box key={day} flexDirection="column" width={step}>
					<Words tone={due + fresh > 0 ? undefined : 'dim'}>{shortCount(due + fresh).padStart(2)}</Words>
					{bar(faint, heightOf(due + fresh) - heightOf(due)).map((line, index) => (
						<Words key={index} tone="accent">
							{line}
						</Words>
					))}
					{bar(full, heightOf(due)).map((line, index) => (
						<Words key={index} tone="gold">
							{line}
						</Words>
					))}
					<Words tone={day === exam ? 'wrong' : 'dim'} bold={day === exam}>
						{day === exam ? 'EXAM' : weekdayOf(day).slice(0, 3)}
					</Words>
				</Box>
			))}
		</Box>
	);
}

/** Draws the days in `rows` rows and a title, and reads out those that have cards. */
export function Forecast(props: Props): ReactNode {
	const {theme} = useStage();
	const {days, width} = props;
	const busy = days.filter(day => day.due + day.fresh > 0).map(day => `${dayWords(day.day)}: ${loadWords(day)}.`);
	return (
		<Box flexDirection="column" width={width}>
			<Say text={`The next ${days.length} days. ${busy.join(' ') || 'No cards.'}`} />
			<Words tone="dim">{centred(` The next ${days.length} days `, width, theme.glyph.across)}</Words>
			{width >= days.length * 5 ? <Bars {...props} /> : <Weeks {...props} />}
		</Box>
	);
}
