/** The leaders of a class round, as a race toward a perfect score. */
import {Box} from 'ink';
import type {ReactNode} from 'react';
import type {Standing} from '../../engines/class/standings.js';
import {nameWidth} from '../../matches/names.js';
import {ordinal, pounds} from '../../text/wording.js';
import {seatTone} from '../theme.js';
import {useStage} from '../visit.js';
import {padded} from '../widgets/fit.js';
import {Words} from '../widgets/words.js';

type Props = Readonly<{
	leaders: readonly Standing[];
	laneCount: number;
	/** The money for getting every question right, which is where the finish line stands. */
	finish: number;
	/** The rows that each lane takes. With more than one, the last is a gap. */
	laneRows: number;
}>;

/** Draws the lanes. One that has no leader yet is empty. */
export function LeaderLanes({leaders, laneCount, finish, laneRows}: Props): ReactNode {
	const {columns, theme} = useStage();
	const {block, dot, pointer} = theme.glyph;
	const nameColumns = Math.min(nameWidth, Math.floor(columns / 4));
	const moneyColumns = theme.spell(pounds(finish)).length;
	const track = columns - nameColumns - moneyColumns - 11;
	const barRows = Math.max(1, laneRows - 1);

	function draw(leader: Standing | undefined, row: number): ReactNode {
		const isLabelled = leader && row === Math.floor((barRows - 1) / 2);
		const label = isLabelled ? `${ordinal(leader.place)} ${padded(leader.name, nameColumns)}` : '';
		const money = isLabelled ? theme.spell(pounds(leader.money)) : '';
		const run = leader && row < barRows ? Math.max(1, Math.round((leader.money / finish) * track)) : 0;
		const head = run > 0 && run < track && isLabelled ? pointer : '';
		const tone = leader && seatTone(leader.id);
		return (
			<Words key={row}>
				<Words tone={tone} bold>{` ${padded(label, nameColumns + 4)} `}</Words>
				<Words tone="money" bold>{`${money.padStart(moneyColumns)} `}</Words>
				<Words tone={tone}>{block.repeat(run) + head}</Words>
				<Words tone="dim">{(row < barRows ? dot : ' ').repeat(track - run - head.length)}</Words>
				{theme.isAscii ? '|:' : '▀▄'}
			</Words>
		);
	}

	return (
		<Box flexDirection="column">
			{Array.from({length: laneCount * laneRows - (laneRows > 1 ? 1 : 0)}, (_, line) => (
				<Box key={line}>{draw(leaders[Math.floor(line / laneRows)], line % laneRows)}</Box>
			))}
		</Box>
	);
}
