/** The leaders of a class round, as a race toward a perfect score. */
import {Box} from 'ink';
import type {ReactNode} from 'react';
import type {Standing} from '../../../engines/standings.js';
import {nameWidth} from '../../../text/names.js';
import {ordinal, pounds} from '../../../text/wording.js';
import {seatTone} from '../../theme.js';
import {useStage} from '../../visit.js';
import {padded} from '../../widgets/fit.js';
import {setLarge} from '../../widgets/large-text.js';
import {Words} from '../../widgets/words.js';

type Track = Readonly<{
	/** The money for getting every question right, which is where the finish line stands. */
	finish: number;
	/** The rows that each lane takes. With more than one, the last is a gap. */
	laneRows: number;
}>;

/** One lane. A tall one has its name in large letters, if it can be drawn in them. */
function Lane({leader, finish, laneRows, isLast}: Track & Readonly<{leader?: Standing; isLast: boolean}>): ReactNode {
	const {columns, theme} = useStage();
	const {block, dot, pointer} = theme.glyph;
	const barRows = Math.max(1, laneRows - 1);
	const middle = Math.floor((barRows - 1) / 2);
	const nameColumns = Math.min(barRows > 2 ? 2 * nameWidth : nameWidth, Math.floor(columns / 4));
	const moneyColumns = theme.spell(pounds(finish)).length;
	const length = columns - nameColumns - moneyColumns - 10;
	const run = leader ? Math.max(1, Math.round((leader.money / finish) * length)) : 0;
	const large = leader && setLarge([leader.name.toUpperCase()], {columns: nameColumns, rows: barRows}, theme.isAscii);
	const tone = leader && seatTone(leader.id);

	return Array.from({length: isLast ? barRows : laneRows}, (_, row) => {
		const labelled = row === middle ? leader : undefined;
		const name = (large ? large[row] : labelled?.name) ?? '';
		const bar = block.repeat(row < barRows ? run : 0) + (labelled && run < length ? pointer : '');
		return (
			<Words key={row}>
				<Words bold>{` ${labelled?.place ? ordinal(labelled.place) : '   '} `}</Words>
				<Words tone={tone} bold={!large}>{`${padded(name, nameColumns)} `}</Words>
				<Words
					tone="money"
					bold
				>{`${theme.spell(labelled ? pounds(labelled.money) : '').padStart(moneyColumns)} `}</Words>
				<Words tone={tone}>{bar}</Words>
				<Words tone="dim">{(row === middle ? dot : ' ').repeat(length - bar.length)}</Words>
				{theme.isAscii ? '|:' : '▀▄'}
			</Words>
		);
	});
}

type Props = Track & Readonly<{leaders: readonly Standing[]; laneCount: number}>;

/** Draws the lanes. One that has no leader yet is empty, and one whose place is 0 is not ranked. */
export function LeaderLanes({leaders, laneCount, ...track}: Props): ReactNode {
	return (
		<Box flexDirection="column">
			{Array.from({length: laneCount}, (_, lane) => (
				<Lane key={lane} leader={leaders[lane]} isLast={lane === laneCount - 1} {...track} />
			))}
		</Box>
	);
}
