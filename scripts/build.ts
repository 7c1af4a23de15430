/** `npm run build`: makes dist/cli.js, or the same in the folder that is named. */
import {spawnSync} from 'node:child_process';
import {readdirSync} from 'node:fs';
import {join, resolve} from 'node:path';
import {bundle} from './bundle.js';

const outdir = resolve(process.argv[2] ?? 'dist');
await bundle(outdir);

// Opens the menu once on a pretend terminal, so that even a player's first start has compiled code to run from.
if (!readdirSync(outdir).some(name => name.includes(`-${process.version}-`))) {
	const rehearsal = `
		Object.assign(process.stdout, {isTTY: true, columns: 80, rows: 24});
		Object.assign(process.stdin, {isTTY: true, setRawMode(isRaw) { this.isRaw = isRaw; return this; }});
		require(${JSON.stringify(join(outdir, 'cli.js'))});`;
	spawnSync(process.execPath, ['-e', rehearsal], {input: 'q', env: {TERM: 'xterm-256color'}, timeout: 20_000});
}
