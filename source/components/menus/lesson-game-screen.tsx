/** Picks which game a lesson plays next. */
import type {ReactNode} from 'react';
import {type GameName, games, gamesPlayedIn} from '../../engines/games.js';
import {MenuDialog} from '../widgets/dialog.js';

type Props = Readonly<{game: GameName; onChoose(game: GameName): void; onBack(): void}>;

/** Every game for a class, starting on the one that is planned. */
export function LessonGameScreen({game, onChoose, onBack}: Props): ReactNode {
	const names = gamesPlayedIn('lesson');
	const items = names.map(name => ({
		label: games[name].title,
		detail: games[name].summary,
		onSelect: () => onChoose(name),
	}));
	const notes = [{text: 'Which game?', bold: true}];
	return (
		<MenuDialog
			title="Games for a class"
			notes={notes}
			items={items}
			initial={names.indexOf(game)}
			isNumbered
			onEscape={onBack}
			escapeLabel="back"
		/>
	);
}
