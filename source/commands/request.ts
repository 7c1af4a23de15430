/** What a command line asks for, once it has been parsed. */
import type {Settings} from '../matches/settings.js';
import type {Look} from '../terminal/look.js';

/** Where a player wants to start. */
export type Destination = Readonly<
	{to: 'menu'} | {to: 'game' | 'room'; settings: Settings} | {to: 'join'; code: string}
>;

/** Where to start, and what to change in the look that the terminal's hints give. */
export type PlayRequest = Readonly<{
	command: 'play';
	destination: Destination;
	look: Partial<Look>;
	files: readonly string[];
}>;

/** How a server listens, and whom it lets in. */
export type Door = Readonly<{host?: string; port: number; password?: string; authorizedKeys?: string}>;

/** Which results to report, and how. */
export type ResultsOptions = Readonly<{
	player?: string;
	room?: string;
	since?: string;
	answers?: boolean;
	csv?: boolean;
	forget?: string;
}>;

/** One command. `print` is the answer to `--help` or `--version`. */
export type Request =
	| PlayRequest
	| Readonly<{command: 'serve'; door: Door; files: readonly string[]}>
	| Readonly<{command: 'class'; door: Door; settings: Settings; look: Partial<Look>; files: readonly string[]}>
	| Readonly<{command: 'check'; files: string[]}>
	| Readonly<{command: 'convert'; file: string; to: 'yaml' | 'json' | 'csv'}>
	| Readonly<{command: 'results'; options: ResultsOptions}>
	| Readonly<{command: 'print'; text: string}>;
