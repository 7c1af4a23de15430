/** `npm run build`: makes dist/cli.js, or the same in the folder that is named. */
import {resolve} from 'node:path';
import {bundle} from './bundle.js';

await bundle(resolve(process.argv[2] ?? 'dist'));
