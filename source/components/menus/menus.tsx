/** Everything outside a game: which page is up, and what was chosen last time. */
import {type ReactNode, useState} from 'react';
import {defaultSettings, type GameName, games, roomGames, type Settings, soloGames} from '../../rooms/settings.js';
import {Problem} from '../../text/problem.js';
import {rulesOf} from '../screens/rules.js';
import {useVisit} from '../visit.js';
import {Covered} from '../widgets/covered.js';
import {MenuDialog, TextDialog} from '../widgets/dialog.js';
import {ExitsContext} from '../widgets/screen.js';
import {HelpScreen} from './help-screen.js';
import {HighScoresScreen} from './high-scores-screen.js';
import {MainMenu, type Place} from './main-menu.js';
import {NamesScreen} from './names-screen.js';
import {SettingsScreen} from './settings-screen.js';
import {SetupScreen} from './setup-screen.js';

type Page = Readonly<{name: 'menu' | Place} | {name: 'setup' | 'room-setup' | 'names'; game: GameName}>;

/** What a visit starts with. `asksNames` goes straight to that question, for a game command that gave none. */
export type Opening = Readonly<{settings?: Settings; asksNames?: boolean}>;

/** The menu and the pages behind it. */
export function Menus({settings: first, asksNames}: Opening): ReactNode {
	const {venue, member, isLocal} = useVisit();
	const [page, setPage] = useState<Page>(first && asksNames ? {name: 'names', game: first.game} : {name: 'menu'});
	const [isHelping, setHelping] = useState(false);
	const [chosen, setChosen] = useState<Partial<Record<GameName, Settings>>>(first ? {[first.game]: first} : {});
	const [usual, setUsual] = useState(first?.names.length ? first.names : isLocal ? [] : [member.name]);
	const settingsFor = (game: GameName): Settings => chosen[game] ?? defaultSettings(game);
	const toMenu = (): void => setPage({name: 'menu'});

	/** Goes into a room, leaving the menu up behind it. A refusal is shown as news. */
	function enter(go: () => void): void {
		toMenu();
		try {
			go();
		} catch (error) {
			if (!(error instanceof Problem)) throw error;
			member.tell(error.message);
		}
	}

	function draw(): ReactNode {
		switch (page.name) {
			case 'menu':
				return <MainMenu onGame={game => setPage({name: 'setup', game})} onPlace={name => setPage({name})} />;
			case 'setup':
			case 'room-setup':
				return (
					<SetupScreen
						settings={settingsFor(page.game)}
						library={venue.library}
						startLabel={page.name === 'setup' ? 'Start' : 'Open the room'}
						onBack={toMenu}
						onStart={(settings, library) => {
							// Topics that were chosen for other games mean nothing in another file.
							setChosen({...(library === venue.library && chosen), [page.game]: settings});
							venue.library = library;
							if (page.name === 'room-setup') enter(() => venue.host(member, settings));
							else if (isLocal || games[page.game].most > 1) setPage({name: 'names', game: page.game});
							else enter(() => venue.play(member, {...settings, names: [member.name]}));
						}}
					/>
				);
			case 'names':
				return (
					<NamesScreen
						game={page.game}
						usual={usual}
						onBack={toMenu}
						onDone={names => {
							setUsual(names);
							enter(() => venue.play(member, {...settingsFor(page.game), names}));
						}}
					/>
				);
			case 'open-room': {
				const items = roomGames.map(game => ({
					label: games[game].title,
					detail: rulesOf[game].summary,
					onSelect: () => setPage({name: 'room-setup', game}),
				}));
				return (
					<MenuDialog
						title="Open a room"
						notes={[{text: 'Which game?', bold: true}]}
						items={items}
						isNumbered
						onEscape={toMenu}
					/>
				);
			}

			case 'join-room':
				return (
					<TextDialog
						title="Join a room"
						label="What are the room's four letters?"
						longest={8}
						onEscape={toMenu}
						onSubmit={code => {
							venue.join(member, code);
							toMenu();
						}}
					/>
				);
			case 'high-scores':
				return <HighScoresScreen settings={settingsFor('cash-builder')} onBack={toMenu} />;
			case 'settings':
				return <SettingsScreen onDone={toMenu} />;
		}
	}

	// Behind a room only the choices above are kept. The page would double what a player costs in memory.
	if (member.room && member.view) return null;

	const help = isHelping && (
		<HelpScreen about={'game' in page ? [page.game] : soloGames} onClose={() => setHelping(false)} />
	);
	return (
		<ExitsContext value={{onHelp: () => setHelping(true)}}>
			<Covered by={help}>{draw()}</Covered>
		</ExitsContext>
	);
}
