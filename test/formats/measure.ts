/** `npx tsx test/formats/measure.ts [cli.js]`: the time and memory that `homestretch check` takes on the largest files. */
import {spawnSync} from 'node:child_process';
import {mkdtempSync, rmSync, writeFileSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {largeFiles, oversizedFiles} from './large-files.js';

const program = process.argv[2] ?? 'dist/cli.js';
const folder = mkdtempSync(join(tmpdir(), 'homestretch-'));
const file = join(folder, 'questions');

// Linux starts a child's own peak at its parent's size, so the peak is read from /proc where there is one.
const reportPeak = `import fs from 'node:fs';
const peak = () => fs.existsSync('/proc/self/status') ? /VmHWM:\\s*(\\d+)/.exec(fs.readFileSync('/proc/self/status', 'utf8'))[1] : process.resourceUsage().maxRSS;
process.on('exit', () => fs.writeSync(3, String(peak())));`;

/** Runs the program on a file three times, and gives the middle time and the highest peak. */
function measure(content, exitCode) {
	writeFileSync(file, content);
	const runs = [1, 2, 3].map(() => {
		const startMs = performance.now();
		const {status, output} = spawnSync(
			process.execPath,
			['--import', `data:text/javascript,${encodeURIComponent(reportPeak)}`, program, 'check', file],
			{stdio: ['ignore', 'ignore', 'pipe', 'pipe'], timeout: 60_000},
		);
		if (status !== exitCode) {
			throw new Error(`Expected exit code ${exitCode}, but got ${status}: ${output[2]}`);
		}

		return {seconds: (performance.now() - startMs) / 1000, megabytes: Number(output[3]) / 1024};
	});
	const [, middle] = runs.map(run => run.seconds).sort((one, other) => one - other);
	return `${middle.toFixed(2)} s, ${Math.round(Math.max(...runs.map(run => run.megabytes)))} MB`;
}

try {
	for (const [format, make] of Object.entries(largeFiles)) {
		console.log(
			`${format}: 5,000 in ${measure(make(5000), 0)}; 50,000 in ${measure(make(50_000), 0)}; 50,001 refused in ${measure(make(50_001), 1)}`,
		);
	}

	for (const {name, make} of oversizedFiles) {
		console.log(`${name}: refused in ${measure(make(), 1)}`);
	}
} finally {
	rmSync(folder, {recursive: true});
}
