/** Bundles the program, so that it starts without resolving hundreds of modules. */
import {rm, writeFile} from 'node:fs/promises';
import {join} from 'node:path';
import {fileURLToPath} from 'node:url';
import {build} from 'esbuild';
import {lighterInk} from './lighter-ink.js';
import {noticesFor} from './notices.js';
import {yamlForBuild} from './yaml-loader.js';

const root = fileURLToPath(new URL('..', import.meta.url));

/** Writes cli.js, the parts that it loads on demand, and the licence notices into a folder. */
export async function bundle(outdir: string, entryPoint = 'source/cli.ts'): Promise<void> {
	await rm(outdir, {recursive: true, force: true});
	const {metafile} = await build({
		absWorkingDir: root,
		entryPoints: [entryPoint],
		outdir,
		bundle: true,
		splitting: true,
		format: 'esm',
		platform: 'node',
		target: 'node20',
		external: ['ssh2', 'libsql'],
		define: {'process.env.NODE_ENV': '"production"'},
		// CommonJS libraries inside the bundle still call `require` for Node's own modules.
		banner: {
			js: "import {createRequire as requireFrom} from 'node:module';const require=requireFrom(import.meta.url);",
		},
		plugins: [yamlForBuild, lighterInk],
		metafile: true,
		logLevel: 'warning',
	});
	await writeFile(join(outdir, 'THIRD-PARTY-NOTICES.txt'), await noticesFor(metafile, root));
}
