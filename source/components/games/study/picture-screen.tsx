/** How a sitting ends: how much is known, what is coming, and when to come back. */
import {Box} from 'ink';
import type {ReactNode} from 'react';
import type {PictureView} from '../../../engines/study/view.js';
import {adviceWords, isEmpty, resultWords} from '../../../engines/study/words.js';
import {useBindings} from '../../hooks/use-keys.js';
import {useStage} from '../../visit.js';
import {type Note, Notes, noteLines} from '../../widgets/notes.js';
import {frameRows, Screen} from '../../widgets/screen.js';
import {usePlay} from '../play.js';
import {DeckBar} from './deck-bar.js';
import {Forecast} from './forecast.js';
import {titleOf} from './sitting-board.js';

/** The deck's bar and key, the forecast's title, and a blank row round each part. */
const otherRows = 7;
const mostChartRows = 12;

/** Enter does nothing here, since the one that left the last card may come twice. */
export function PictureScreen({view}: Readonly<{view: PictureView}>): ReactNode {
	const stage = useStage();
	const {room, again, leave} = usePlay();
	const canCarryOn = view.left > 0;
	useBindings({c: canCarryOn && again});

	const notes: Note[] = [
		{text: resultWords(view), tone: canCarryOn || isEmpty(view) ? 'accent' : 'right', bold: true},
		...adviceWords(view).map(text => ({text})),
	];
	const notesRows = noteLines(notes, stage).length;
	const width = stage.columns >= 72 ? 70 : stage.columns - 2;
	const rows = Math.min(mostChartRows, stage.rows - frameRows - notesRows - otherRows);
	return (
		<Screen
			title={titleOf(view)}
			corner={room.names[0]}
			keys={[canCarryOn && {keys: 'C', does: 'carry on'}]}
			onEscape={leave}
			escapeLabel="menu"
		>
			<Box flexDirection="column" flexGrow={1} justifyContent="center" alignItems="center" rowGap={1}>
				<Notes notes={notes} rows={notesRows} isCentred />
				{!isEmpty(view) && (
					<>
						<DeckBar picture={view.picture} width={width} />
						<Forecast days={view.picture.days} exam={view.exam} width={width} rows={rows} />
					</>
				)}
			</Box>
		</Screen>
	);
}
