/** Styles a string as Ink's `Text` would. */
import chalk, {type ChalkInstance, type ForegroundColorName} from 'chalk';

/** Some of `Text`'s props. A colour is `#rrggbb`, or one of chalk's names. */
export type Style = Readonly<{color?: string; backgroundColor?: string; bold?: boolean; inverse?: boolean}>;

// The palette is small, so these need no limit.
const inks = new Map<string, ChalkInstance>();
const fills = new Map<string, ChalkInstance>();

const inkFor = (colour: string) => (colour.startsWith('#') ? chalk.hex(colour) : chalk[colour as ForegroundColorName]);
const fillFor = (colour: string) =>
	colour.startsWith('#')
		? chalk.bgHex(colour)
		: chalk[`bg${colour.charAt(0).toUpperCase()}${colour.slice(1)}` as 'bgBlack'];

/** Chalk is slow to make a colour, so each is made once. */
function made(known: Map<string, ChalkInstance>, colour: string, make: typeof inkFor): ChalkInstance {
	const paint = known.get(colour) ?? make(colour);
	known.set(colour, paint);
	return paint;
}

/** The text, between the codes for its style. */
export function styled(text: string, {color, backgroundColor, bold, inverse}: Style): string {
	let result = color ? made(inks, color, inkFor)(text) : text;
	if (backgroundColor) result = made(fills, backgroundColor, fillFor)(result);
	if (bold) result = chalk.bold(result);
	return inverse ? chalk.inverse(result) : result;
}
