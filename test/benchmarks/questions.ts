/** The time and memory that reading a large question file takes, in each format. */
import {spawnSync} from 'node:child_process';
import {writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {largeFiles, oversizedFiles} from '../formats/large-files.js';
import {printTable, shown} from './figures.js';
import {type Bench, cleanEnvironment} from './servers.js';

// Linux starts a child's `maxRSS` at its parent's size, so the peak is read from /proc.
const reportPeak = `import {readFileSync, writeSync} from 'node:fs';
process.on('exit', () => writeSync(3, /VmHWM:\\s*(\\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))[1]));`;

/** Runs `homestretch check` on a file, and gives the whole process's time and peak memory. */
function check(bench: Bench, content: string | Uint8Array, exitCode = 0): string {
	const file = join(bench.scratch, 'questions');
	writeFileSync(file, content);
	const words = ['--import', `data:text/javascript,${encodeURIComponent(reportPeak)}`, bench.program, 'check', file];
	const startMs = performance.now();
	const {status, output} = spawnSync(process.execPath, words, {
		env: cleanEnvironment(bench),
		stdio: ['ignore', 'ignore', 'pipe', 'pipe'],
		timeout: 60_000,
	});
	if (status !== exitCode) throw new Error(`Expected exit code ${exitCode}, but got ${status}: ${output[2]}`);
	return `${((performance.now() - startMs) / 1000).toFixed(2)} s, ${shown((Number(output[3]) * 1024) / 1e6, 'MB')}`;
}

/** Reads 5,000 and 50,000 questions, and refuses the files that are over a limit. */
export function questions(bench: Bench) {
	printTable('Reading questions with `homestretch check`: time and peak memory', [
		['Format', '5,000 questions', '50,000 questions'],
		...Object.entries(largeFiles).map(([format, make]) => [
			format,
			check(bench, make(5000)),
			check(bench, make(50_000)),
		]),
	]);
	printTable('Refusing a file that is over a limit', [
		['File', 'Time and peak memory'],
		...oversizedFiles.map(({name, make}) => [name, check(bench, make(), 1)]),
	]);
}
