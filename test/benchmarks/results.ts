/** Times the store and every report with 500,000 answers saved: `npx tsx test/benchmarks/results.ts`. */
import {createWriteStream, mkdtempSync, rmSync, statSync} from 'node:fs';
import {devNull, tmpdir} from 'node:os';
import {join} from 'node:path';
import {Readable} from 'node:stream';
import {runResults} from '../../source/commands/results.js';
import {makeQuestion} from '../../source/questions/question.js';
import {openOrMake, resultsFile} from '../../source/results/file.js';
import {openResults} from '../../source/results/open.js';
import {saveDraft} from '../../source/results/saving.js';
import {hash} from '../../source/text/hash.js';

const answerCount = 500_000;
const answersPerGame = 16;
const ann = {name: 'Ann', key: 'SHA256:ann'};
const start = {game: 'cash-builder', pack: 'economics', contest: 'standard', table: 'standard'} as const;

/** A number below a limit, the same on every run. */
const draw = (label, limit) => Number.parseInt(hash(label).slice(8), 16) % limit;

/** One answer in five is to one of 40,000 sums, and the rest are to 2,000 written questions. Three in ten are wrong. */
function answerNumber(index) {
	const isMaths = index % 5 === 0;
	const number = draw(`question ${index}`, isMaths ? 40_000 : 2000);
	const question = makeQuestion(
		isMaths
			? {question: `What is ${number} × 3?`, answer: `${number * 3}`, topic: 'maths', skill: `Skill ${number % 20}`}
			: {
					question: `Which of these, according to question ${number}, happens when prices rise?`,
					answer: `Answer ${number}`,
					wrong: ['Deflation', 'A recession', 'A surplus'],
					why: 'A sentence of about the usual length, which explains why the answer is what it is.',
					topic: 'prices',
				},
	);
	const isRight = draw(`mark ${index}`, 10) >= 3;
	return {question, isRight, given: isRight ? question.answer : `guess ${draw(`guess ${index}`, 20)}`};
}

/** Four games in five are Ann's, some with her key and some without. The rest are shared among 300 pupils. */
function fill(folder) {
	const database = openOrMake(resultsFile(folder));
	database.execute('pragma cache_size = -200000');
	database.transaction(() => {
		for (let game = 0; game < answerCount / answersPerGame; game++) {
			const player = [{name: `Pupil ${draw(`pupil ${game}`, 300)}`}, {name: 'Ann'}][game % 5] ?? ann;
			saveDraft(database, {
				start: {...start, player, room: game % 100 === 0 ? 'BKTR' : undefined},
				playedAtMs: Date.UTC(2026, 0) + game * 600_000,
				answers: Array.from({length: answersPerGame}, (_, index) => answerNumber(game * answersPerGame + index)),
				end: {outcome: 'finished', money: draw(`money ${game}`, 17) * 1000},
				isPersonalBest: false,
			});
		}
	});
	database.execute('pragma wal_checkpoint(truncate)');
	database.close();
}

/** Prints the time that passed and the processor time used, which differ on a busy machine. */
async function time(label, work) {
	const [startedMs, usage] = [performance.now(), process.cpuUsage()];
	const result = await work();
	const [elapsedMs, {user, system}] = [performance.now() - startedMs, process.cpuUsage(usage)];
	const figures = [elapsedMs, (user + system) / 1000].map(figure => `${figure.toFixed(1).padStart(8)} ms`);
	console.log(
		`${label.padEnd(44)}${figures.join('')} of processor`,
		Array.isArray(result) ? `(${result.length} found)` : '',
	);
}

const folder = mkdtempSync(join(tmpdir(), 'homestretch-'));
try {
	fill(folder);
	console.log(`${answerCount} answers in ${(statSync(resultsFile(folder)).size / 1e6).toFixed(0)} MB`);

	const results = openResults(folder);
	await time('seenBy, opening the file', () => results.seenBy([ann]));
	await time('seenBy', () => results.seenBy([ann]));
	await time('reviewPile, of 400,000 answers', () => results.reviewPile(ann));
	await time('reviewPile, of a pupil', () => results.reviewPile({name: 'Pupil 7'}));
	await time('highScores', () => results.highScores('standard'));
	const game = results.startGame({...start, player: ann});
	await time('first addAnswer', () => game.addAnswer(answerNumber(0)));
	await time('1,000 more', () => {
		for (let index = 1; index <= 1000; index++) game.addAnswer(answerNumber(index));
	});
	await time('finish', () => game.finish({outcome: 'finished', money: 1000}));
	if (results.trouble()) throw new Error(results.trouble());
	results.close();

	for (const options of [
		{},
		{csv: true},
		{answers: true},
		{answers: true, csv: true},
		{answers: true, player: 'Ann'},
		{answers: true, room: 'BKTR'},
		{forget: 'Pupil 7'},
	]) {
		const [stdin, stdout] = [Readable.from(['y\n']), createWriteStream(devNull)];
		const streams = {stdin, stdout, stderr: stdout, env: {HOMESTRETCH_HOME: folder}};
		await time(`results ${JSON.stringify(options)}`, () => runResults(options, streams));
	}
} finally {
	rmSync(folder, {recursive: true, force: true});
}
