/**
 * Gives React plain named exports. It is CommonJS, so each of the hundreds of modules that import it would otherwise
 * copy all of its exports at the start, and reach them through getters ever after.
 */
import type {Plugin} from 'esbuild';

const namespace = 'react-exports';

/** An esbuild plug-in that puts one ES module between React and the modules that import it. */
export const reactExports: Plugin = {
	name: namespace,
	setup(bundler) {
		bundler.onResolve({filter: /^react(?:\/jsx-runtime)?$/}, ({path, kind}) =>
			kind === 'import-statement' ? {path, namespace} : undefined,
		);
		bundler.onLoad({filter: /./, namespace}, async ({path}) => {
			const names = Object.keys((await import(path)).default).join(', ');
			const contents = `const all = require('${path}'); export default all; export const {${names}} = all;`;
			return {contents, resolveDir: bundler.initialOptions.absWorkingDir};
		});
	},
};
