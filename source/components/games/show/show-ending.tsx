/** How the show ends: the bank shared out, or lost. */
import type {ReactNode} from 'react';
import {counted, listed, pounds} from '../../../text/wording.js';
import {useStage} from '../../visit.js';
import type {Note} from '../../widgets/notes.js';
import {clockFace} from '../cash-builder/clock-board.js';
import {Ending} from '../ending.js';
import {ChaserSays, faceSize, remarkOf} from './chaser-face.js';
import type {PartProps} from './show-play.js';
import {StepTrack, trackRows} from './step-track.js';

type Props = PartProps<'over'>;

/** The result in one line, and then the shares and the margin. */
function resultOf({
	isWon,
	isAllCaught,
	finalists,
	contestants,
	shares,
	banked,
	chaser,
	round,
}: Props['view']): string[] {
	if (!isWon) {
		const spare = clockFace('leftMs' in round ? Math.ceil(round.leftMs / 1000) : 0);
		return [
			'CAUGHT! The team leaves with nothing.',
			`${chaser.name} took ${counted(round.target, 'step')} with ${spare} to spare, and keeps ${pounds(banked)}.`,
		];
	}

	const margin = `${chaser.name} fell ${counted(round.target - round.steps, 'step')} short.`;
	const winners = contestants.flatMap(({name}, seat) =>
		isAllCaught || finalists.includes(seat) ? [{name, share: pounds(shares[seat] ?? 0)}] : [],
	);
	const each = listed(winners.map(({name, share}) => `${name} takes home ${share}`));
	return winners.length > 1
		? [`YOU WIN! The team shares ${pounds(banked)}.`, `${each}.`, margin]
		: [`YOU WIN! ${each}.`, margin];
}

/** `YOU WIN` and each share, or `CAUGHT`. */
export function ShowEnding({title, view}: Props): ReactNode {
	const {columns, rows} = useStage();
	const {isWon, round, chaser} = view;
	const [result = '', ...details] = resultOf(view);
	const track = {target: round.target, taken: round.steps};
	const isRoomy = columns >= 60 && rows >= 24;
	// The last picture belongs to whoever won.
	const hasFace = isRoomy && !isWon;
	const notes: Note[] = [...details.map(text => ({text})), (!hasFace && remarkOf(chaser)) || []].flat();
	const picture = hasFace
		? {rows: faceSize.rows + 1, element: <ChaserSays chaser={chaser} />}
		: {rows: trackRows(track, columns, isRoomy), element: <StepTrack {...track} isTall={isRoomy} />};
	return (
		<Ending
			title={title}
			banners={[isWon ? 'YOU WIN' : 'CAUGHT']}
			tone={isWon ? 'money' : 'danger'}
			isWin={isWon}
			result={result}
			notes={notes}
			picture={picture}
		/>
	);
}
