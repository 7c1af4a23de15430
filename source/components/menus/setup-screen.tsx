/** A game's options. */
import {type ReactNode, useState} from 'react';
import {loadLibrary, typedPath} from '../../hosting/load-library.js';
import {topicsOf} from '../../questions/bank.js';
import {bankFor, type Library} from '../../rooms/library.js';
import {games, parseSeconds, parseSeed, type Settings} from '../../rooms/settings.js';
import {Problem} from '../../text/problem.js';
import {rulesOf} from '../screens/rules.js';
import {useVisit} from '../visit.js';
import {Covered} from '../widgets/covered.js';
import {MenuDialog, TextDialog} from '../widgets/dialog.js';
import {type MenuItem, turningItem} from '../widgets/menu.js';
import type {Note} from '../widgets/notes.js';
import {TopicsScreen} from './topics-screen.js';

type Props = Readonly<{
	settings: Settings;
	library: Library;
	/** What the first row says. */
	startLabel: string;
	onStart(settings: Settings, library: Library): void;
	onBack(): void;
}>;

type Editing = 'topics' | 'seconds' | 'seed' | 'file';

const versions = [
	[false, 'Full'],
	[true, 'Easy: no cash builder'],
] as const;
const ways = [
	['typed', 'Typed'],
	['choices', 'Three choices'],
] as const;
const levels = [
	[undefined, 'Mixed'],
	[1, '1, easy'],
	[2, '2, medium'],
	[3, '3, hard'],
] as const;

/** What the settings would ask, or why they would ask nothing. */
function preview(library: Library, settings: Settings): {pack?: string; problem?: string} {
	try {
		return {pack: bankFor(library, settings).name};
	} catch (error) {
		if (error instanceof Problem) return {problem: error.message};
		throw error;
	}
}

/** Start comes first, so that Enter takes the game as it is. Only a local terminal may open a file. */
export function SetupScreen({startLabel, onStart, onBack, ...initial}: Props): ReactNode {
	const {isLocal} = useVisit();
	const [{settings, library}, setChosen] = useState(initial);
	const [editing, setEditing] = useState<Editing>();
	const change = (changes: Partial<Settings>, newLibrary = library): void =>
		setChosen({settings: {...settings, ...changes}, library: newLibrary});
	const close = (): void => setEditing(undefined);
	const accept: typeof change = (...changes) => {
		change(...changes);
		close();
	};

	const {game, isEasy, way, seconds, topics, level, seed} = settings;
	const {title} = games[game];
	const isQuiz = game !== 'road';
	const {pack, problem} = isQuiz ? preview(library, settings) : {};
	const opens = (label: string, value: string, what: Editing): MenuItem => ({
		label,
		value,
		onSelect: () => setEditing(what),
	});
	const items = [
		{label: startLabel, onSelect: () => problem || onStart(settings, library)},
		game === 'chase' && turningItem('Version', isEasy, versions, value => change({isEasy: value})),
		isQuiz && game !== 'race' && game !== 'review' && turningItem('Answers', way, ways, value => change({way: value})),
		(game === 'cash-builder' || game === 'class') && opens('Seconds', String(seconds), 'seconds'),
		isQuiz &&
			topicsOf(library.bank).length > 0 &&
			opens(
				'Topics',
				topics.join(', ') || (library.fingerprint || game === 'review' || game === 'show' ? 'All' : (pack ?? 'All')),
				'topics',
			),
		isQuiz && turningItem('Level', level, levels, value => change({level: value})),
		isQuiz && isLocal && opens('Questions', library.bank.name, 'file'),
		opens('Seed', seed === undefined ? 'Random' : String(seed), 'seed'),
	].filter(item => typeof item === 'object');

	const ask = {title, onEscape: close};
	const editors: Record<Editing, ReactNode> = {
		topics: (
			<TopicsScreen bank={library.bank} topics={topics} onChange={value => change({topics: value})} onDone={close} />
		),
		seconds: (
			<TextDialog
				{...ask}
				label="How many seconds?"
				placeholder={String(seconds)}
				onSubmit={text => accept({seconds: text ? parseSeconds(text) : seconds})}
			/>
		),
		seed: (
			<TextDialog
				{...ask}
				label="Which number? It replays a game."
				placeholder="Random"
				onSubmit={text => accept({seed: text ? parseSeed(text) : undefined})}
			/>
		),
		file: (
			<TextDialog
				{...ask}
				label="Which file? Type its path."
				placeholder="The built-in questions"
				longest={400}
				onSubmit={async path =>
					accept({topics: [], level: undefined}, await loadLibrary(path ? [typedPath(path)] : []))
				}
			/>
		),
	};

	const status = problem ?? (isQuiz ? library.notice : undefined);
	const notes: Note[] = [
		{text: title, tone: 'accent', bold: true},
		status ? {text: status, tone: 'wrong'} : {text: rulesOf[game].summary, tone: 'dim'},
	];
	return (
		<Covered by={editing && editors[editing]}>
			<MenuDialog title={title} notes={notes} items={items} onEscape={onBack} />
		</Covered>
	);
}
