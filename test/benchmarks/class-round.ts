/** A class of 100 in one timed round, each typing three keys a second, while the teacher watches the standings. */
import {writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {against, median, percentile, printTable, shown} from './figures.js';
import {arrive, dismiss, gather, typeTogether} from './guests.js';
import {type Bench, withOurs} from './servers.js';

const pupilCount = 100;
const typingSeconds = 20;

/** Every question has the same answer, so pupils can score with no screen to read. */
const questions = Array.from({length: 100}, (_, number) => ({
	question: `In year ${number} the prices of food, fuel and rent all rise together. What do economists call this?`,
	answer: 'inflation',
}));

/** Two right answers and a wrong one. */
const script = 'inflation\rinflation\rrecession\r';

/** The typing cursor is the only inverse cell, and every key moves it. A tick of the clock does not. */
const cursorDrawn = /\u001B\[(?:[012];|2\d;)*7[;m]/;

/** Times each key until the frame that shows it. */
export function classRound(bench: Bench) {
	const file = join(bench.scratch, 'class.json');
	writeFileSync(file, JSON.stringify(questions));
	return withOurs(bench, {words: ['--questions', file]}, async server => {
		const teacher = await arrive(server.port, 'Teacher', 'room class');
		const [, code] = await teacher.sees(/join ([A-Z]{4})/);
		const pupils = await gather(pupilCount, async name => {
			const pupil = await arrive(server.port, name, `join ${code}`);
			await pupil.sees(new RegExp(`${code}`));
			return pupil;
		});
		const started = Promise.all(pupils.map(pupil => pupil.sees(/economists/)));
		teacher.channel.write('\r');
		await started;

		const startMs = server.processorMs();
		const {waitsMs} = await typeTogether(pupils, {
			presses: typingSeconds * 3,
			everyMs: 1000 / 3,
			// Each leaves out a different number of letters at first, so that the class does not press Enter as one.
			keyAt: (press, pupil) => script.charAt((press + (pupil % 9)) % script.length),
			shows: cursorDrawn,
		});
		const share = (server.processorMs() - startMs) / (typingSeconds * 1000);
		const slowMs = percentile(waitsMs, 0.95);
		printTable(`A class round of ${pupilCount}, over ${shown(waitsMs.length)} keys`, [
			['Measure', 'Homestretch', 'Target'],
			['Key to its frame, median', shown(median(waitsMs), 'ms')],
			['Key to its frame, 95th percentile', shown(slowMs, 'ms'), against('at most 50 ms', slowMs <= 50)],
			['Server CPU, as a share of a core', shown(share * 100, '%')],
		]);
		dismiss([teacher, ...pupils]);
	});
}
