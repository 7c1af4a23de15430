/** The frame round every screen: a title bar above, and the keys that work now below. */
import {Box} from 'ink';
import {createContext, type ReactNode, use} from 'react';
import stringWidth from 'string-width';
import {useBindings} from '../hooks/use-keys.js';
import {useStage} from '../visit.js';
import {padded} from './fit.js';
import {type Hint, KeyHints} from './key-hints.js';
import {Say} from './say.js';
import {Words} from './words.js';

/** What `?` and Esc do. */
export type Exits = Readonly<{onHelp?(): void; onEscape?(): void; escapeLabel?: string}>;

/** Set by whatever holds a screen, and overridden by the screen's own props. */
export const ExitsContext = createContext<Exits>({});

/** The rows that the title bar and the key line take. */
export const frameRows = 2;

type Props = Exits &
	Readonly<{
		title: string;
		/** Shown at the right of the title bar. */
		corner?: string;
		keys?: readonly (Hint | false | undefined)[];
		/** While someone is typing, `?` is only a character. */
		isTyping?: boolean;
		children?: ReactNode;
	}>;

/** Fills the stage, and never more. */
export function Screen({title, corner = '', keys = [], isTyping, children, ...own}: Props): ReactNode {
	const {columns, rows, theme} = useStage();
	const {onHelp, onEscape, escapeLabel = 'back'} = {...use(ExitsContext), ...own};
	const help = !isTyping && onHelp;
	useBindings({'?': help, escape: onEscape});

	const hints = [...keys, help && {keys: '?', does: 'help'}, onEscape && {keys: 'Esc', does: escapeLabel}];
	const left = theme.spell(` ${title}`);
	const right = theme.spell(`${corner} `);
	const spare = columns - stringWidth(left) - stringWidth(right);
	return (
		<Box flexDirection="column" width={columns} height={rows}>
			<Say text={`${title}.`} />
			<Words tone="white" fill="bar" bold solid>
				{spare > 1 ? left + ' '.repeat(spare) + right : padded(left, columns)}
			</Words>
			<Box flexDirection="column" height={rows - frameRows} overflowY="hidden">
				<Box flexDirection="column" flexGrow={1} flexShrink={0}>
					{children}
				</Box>
			</Box>
			<KeyHints hints={hints.filter(hint => typeof hint === 'object')} />
		</Box>
	);
}
