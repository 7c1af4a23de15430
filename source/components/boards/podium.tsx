/** The first three places of a class round. Pupils who tie stand on the same step. */
import {Box} from 'ink';
import type {ReactNode} from 'react';
import type {Standing} from '../../engines/class/standings.js';
import {cutTo} from '../../matches/names.js';
import {ordinal, pounds} from '../../text/wording.js';
import {useFrames} from '../hooks/use-frames.js';
import {seatTone, type Tone} from '../theme.js';
import {useStage} from '../visit.js';
import {centred} from '../widgets/fit.js';
import {Words} from '../widgets/words.js';
import {setLarge} from './large-text.js';

type StepProps = Readonly<{place: number; pupils: readonly Standing[]; columns: number; rows: number; risen: number}>;

/** Each place's colour, and its step's share of the podium's height. */
const steps: Readonly<Record<number, {fill: Tone; share: number}>> = {
	1: {fill: 'gold', share: 0.62},
	2: {fill: 'silver', share: 0.46},
	3: {fill: 'orange', share: 0.32},
};
const risingFrames = 8;

/** One step, with its money and place on it and its pupils above it. */
function PodiumStep({place, pupils, columns, rows, risen}: StepProps): ReactNode {
	const {theme} = useStage();
	const {fill = 'silver', share = 0} = steps[place] ?? {};
	// A step gives up some height to a crowd.
	const height = Math.max(2, Math.round(rows * share) - Math.min(pupils.length - 1, Math.floor(rows / 8)));
	const numeral = setLarge([String(place)], {columns, rows: height - 2}, theme.isAscii);
	const face = [...(numeral ? ['', ...numeral] : [ordinal(place)]), theme.spell(pounds(pupils[0]?.money ?? 0))];
	const top = Math.floor((height - face.length) / 2);
	const named = pupils.slice(0, pupils.length > rows - height ? rows - height - 1 : undefined);
	const [alone] = pupils.length === 1 ? pupils : [];
	const banner =
		alone && setLarge([alone.name.toUpperCase()], {columns, rows: Math.min(5, rows - height - 1)}, theme.isAscii);

	return (
		<Box flexDirection="column" width={columns} alignItems="center">
			{risen === 1 &&
				named.map(({id, name}) => (
					<Words key={id} tone={seatTone(id)} bold wraps>
						{banner ? banner.join('\n') : cutTo(name, columns)}
					</Words>
				))}
			{risen === 1 && named.length < pupils.length && <Words>{`and ${pupils.length - named.length} more`}</Words>}
			{risen === 1 && banner && <Words tone={seatTone(alone.id)}>{cutTo(alone.name, columns)}</Words>}
			{Array.from({length: Math.ceil(height * risen)}, (_, row) => (
				<Words key={row} tone="black" fill={fill} solid>
					{centred(face[row - top] ?? '', columns)}
				</Words>
			))}
		</Box>
	);
}

/** The steps rise, with the winner's in the middle. A place that a tie has skipped has no step. */
export function Podium({leaders, rows}: Readonly<{leaders: readonly Standing[]; rows: number}>): ReactNode {
	const {columns} = useStage();
	const risen = useFrames('once', risingFrames, 70) / risingFrames;
	const size = {columns: Math.min(36, Math.floor((columns - 4) / 3)), rows, risen};
	return (
		<Box height={rows} justifyContent="center" alignItems="flex-end" columnGap={1}>
			{[2, 1, 3].map(place => {
				const pupils = leaders.filter(leader => leader.place === place);
				return pupils.length > 0 && <PodiumStep key={place} place={place} pupils={pupils} {...size} />;
			})}
		</Box>
	);
}
