/** Where Chromium is, and how it is started so that it reaches nothing but this machine. */
import {existsSync} from 'node:fs';
import {hostname} from 'node:os';
import {delimiter, join} from 'node:path';

/** What it calls this machine. */
export const name = `${hostname().split('.')[0]}.local`.toLowerCase();
const onPath = (process.env.PATH ?? '')
	.split(delimiter)
	.flatMap(folder => ['chromium', 'google-chrome'].map(program => join(folder, program)));
const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
const args = [
	...['--disable-gpu', '--disable-quic', '--no-first-run', '--disable-sync', '--no-proxy-server'],
	...['--disable-background-networking', '--disable-component-update'],
	`--host-resolver-rules=MAP ${name} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
];

export const chromiumOptions = {executablePath, args};
