/** Makes Ink and the start quicker, by swapping a few modules for those in aliases/. Frames stay the same. */
import {dirname, join} from 'node:path';
import {fileURLToPath} from 'node:url';
import type {Plugin} from 'esbuild';

const aliases = fileURLToPath(new URL('aliases', import.meta.url));
const insideInk = /node_modules[\\/]ink[\\/]build/;

const inkAliases: Record<string, string> = {
	'colorize.js': 'colorize.ts',
	'measure-text.js': 'measure-text.ts',
	'sanitize-ansi.js': 'sanitize-ansi.ts',
	'utils.js': 'is-dev.ts',
	'wrap-text.js': 'wrap-text.ts',
};

/** The swaps, as an esbuild plug-in. An alias that imports what it stands for is given the real thing. */
export const lighterInk: Plugin = {
	name: 'lighter-ink',
	setup(bundler) {
		const swap = (filter: RegExp, alias: string) =>
			bundler.onResolve({filter}, ({importer}) =>
				dirname(importer) === aliases ? undefined : {path: join(aliases, alias)},
			);
		swap(/^string-width$/, 'string-width.ts');
		swap(/^dictionary-en$/, 'dictionary-en.ts');
		swap(/yoga-wasm-base64-esm\.js$/, 'load-yoga.ts');

		bundler.onResolve({filter: /^\.\.?\//}, ({path, resolveDir}) => {
			if (!insideInk.test(resolveDir)) return undefined;
			// This is imported only in development, so it need not be there.
			if (path === './devtools.js') return {path, external: true};
			const alias = inkAliases[path.replace(/^\.\.?\//, '')];
			// Ink does not say that its modules are safe to leave out when unused, but they are.
			return {path: alias ? join(aliases, alias) : join(resolveDir, path), sideEffects: false};
		});
	},
};
