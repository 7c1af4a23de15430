/** Text in the theme's colours and spelling. */
import {Text} from 'ink';
import {Children, Fragment, isValidElement, memo, type ReactNode} from 'react';
import type {Theme, Tone} from '../theme.js';
import {useStage} from '../visit.js';
import {type Style, styled} from './styled.js';

type Props = Readonly<{
	tone?: Tone;
	fill?: Tone;
	bold?: boolean;
	/** Stands out even without colour, where it is drawn inverse. */
	solid?: boolean;
	/** Wraps onto more lines. Otherwise it keeps to one. */
	wraps?: boolean;
	children?: ReactNode;
}>;

/** Ink does no work for a line whose string has not changed. */
const Line = memo(Text);

function styleOf({tone, fill, bold, solid}: Props, theme: Theme): Style {
	return {
		color: theme.colour(tone),
		backgroundColor: theme.colour(fill),
		// Many terminals draw bold black as grey.
		bold: bold && !(tone === 'black' && theme.hasColour),
		inverse: solid && !theme.hasColour,
	};
}

/**
 * Joins text and the `Words` within it into one styled string, where Ink would keep a node for each piece and style
 * them all again at every frame. Gives nothing if there is any other component, which only React can run.
 */
export function joined(node: ReactNode, theme: Theme): string | undefined {
	if (typeof node === 'string' || typeof node === 'number') return theme.spell(String(node));
	if (!node || node === true) return '';
	if (Array.isArray(node)) {
		const parts = node.map(part => joined(part, theme));
		return parts.includes(undefined) ? undefined : parts.join('');
	}

	if (!isValidElement<Props>(node) || (node.type !== Words && node.type !== Fragment)) return undefined;
	const text = joined(node.props.children, theme);
	return text && styled(text, styleOf(node.props, theme));
}

/** Ink's `Text`, through the theme. */
export function Words(props: Props): ReactNode {
	const {theme} = useStage();
	const {children, wraps} = props;
	if (children === undefined || children === null) return null;
	const {color, backgroundColor, bold, inverse} = styleOf(props, theme);
	const wrap = wraps ? 'wrap' : 'truncate-end';
	return (
		<Line color={color} backgroundColor={backgroundColor} bold={bold} inverse={inverse} wrap={wrap}>
			{joined(children, theme) ??
				Children.map(children, child => (typeof child === 'string' ? theme.spell(child) : child))}
		</Line>
	);
}
