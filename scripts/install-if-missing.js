/** Lets `npm start` and `npm test` be the first command typed in a clone, since Windows PowerShell has no `&&`. */
import {execSync} from 'node:child_process';
import {existsSync} from 'node:fs';

// npm writes this file last, so an install that was cut short is done again.
if (!existsSync('node_modules/.package-lock.json')) execSync('npm ci', {stdio: 'inherit'});
