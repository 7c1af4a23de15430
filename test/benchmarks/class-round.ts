/** A class of 100 in one timed round, each typing three keys a second, while the teacher watches the standings. */
import {writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {median, medians, percentile, printTable, shown} from './figures.js';
import {arrive, dismiss, gather, typeTogether} from './guests.js';
import {type Bench, buildsOf, withOurs} from './servers.js';

const pupilCount = 100;
const typingSeconds = 20;

/** Every question has the same answer, so pupils can score with no screen to read. */
const questions = Array.from({length: 150}, (_, number) => ({
	question: `In year ${number} the prices of food, fuel and rent all rise together. What do economists call this?`,
	answer: 'inflation',
}));

/** Two right answers and a wrong one. */
const script = 'inflation\rinflation\rrecession\r';

/** The typing cursor is the only inverse cell, and every key moves it. A tick of the clock does not. */
const cursorDrawn = /\u001B\[(?:[012];|2\d;)*7[;m]/;

/** Times each key until the frame that shows it. */
function measure(bench: Bench) {
	const file = join(bench.scratch, 'class.json');
	writeFileSync(file, JSON.stringify(questions));
	return withOurs(bench, {words: ['--questions', file]}, async server => {
		// A round this long asks all 150 questions, and each pupil has them in an order of their own.
		const teacher = await arrive(server.port, 'Teacher', 'room class --seconds 600');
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
		dismiss([teacher, ...pupils]);
		return {medianMs: median(waitsMs), slowMs: percentile(waitsMs, 0.95), percent: share * 100};
	});
}

type Figures = Awaited<ReturnType<typeof measure>>;

/** Measures each build in turn, on a new server every round. */
export async function classRound(bench: Bench) {
	const builds = buildsOf(bench);
	const measured = builds.map((): Figures[] => []);
	for (let round = 0; round < bench.rounds; round++) {
		for (const [index, [, build]] of builds.entries()) measured[index].push(await measure(build));
	}

	const each = (figure: keyof Figures, unit: string) => measured.map(rounds => shown(medians(rounds)[figure], unit));
	printTable(`A class round of ${pupilCount}, the median of ${bench.rounds} rounds`, [
		['Measure', ...builds.map(([heading]) => heading)],
		['Key to its frame, median', ...each('medianMs', 'ms')],
		['Key to its frame, 95th percentile', ...each('slowMs', 'ms')],
		['Server CPU, as a share of a core', ...each('percent', '%')],
	]);
}
