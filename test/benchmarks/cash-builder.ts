/** The bytes that one whole cash builder takes, from the handshake to the end of the celebration. */
import {setTimeout as delay} from 'node:timers/promises';
import {fileURLToPath} from 'node:url';
import {readPlayable} from '../../source/formats/read.js';
import {emulator} from '../support/screen.js';
import {against, printTable, shown} from './figures.js';
import {arrive, dismiss} from './guests.js';
import {type Bench, withOurs} from './servers.js';

const keyMs = 250;
const celebrationMs = 4000;

const letters = (text: string) => text.replace(/[^\p{L}\d]/gu, '');

/** Types four keys a second with no pause to think, and gets three answers in four right, in true colour. */
export async function cashBuilder(bench: Bench) {
	const {questions} = await readPlayable(fileURLToPath(new URL('../../questions.yaml', import.meta.url)));
	await withOurs(bench, {}, async ({port}) => {
		const guest = await arrive(port, 'Ann', 'cash-builder --seed 1', 'xterm-direct');
		const screen = emulator();
		let bytes = 0;
		guest.channel.on('data', (chunk: Buffer) => {
			bytes += chunk.length;
			screen.write(chunk);
		});
		await guest.sees(/Enter to start/);
		await guest.sees(/Question 1/, '\r');

		const isOver = () => screen.text().includes('Play again');
		let keys = 0;
		for (let answers = 1; !isOver(); answers++) {
			const asked = questions.find(({question}) => letters(screen.text()).includes(letters(question)));
			if (!asked) throw new Error(`No question of the bank is on the screen:\n${screen.text()}`);
			for (const key of `${answers % 4 === 0 ? 'wrong guess' : asked.answer}\r`) {
				if (isOver()) break;
				guest.channel.write(key);
				keys++;
				await delay(keyMs);
			}
		}

		await delay(celebrationMs);
		const wireBytes = guest.socket.bytesRead + guest.socket.bytesWritten;
		printTable(`A 60 s cash builder of ${keys} keys, which built ${/built (£[\d,]+)/.exec(screen.text())?.[1]}`, [
			['Measure', 'Homestretch', 'Target'],
			['Bytes drawn', shown(bytes / 1000, 'KB')],
			[
				'Both ways, with SSH framing and handshake',
				shown(wireBytes / 1000, 'KB'),
				against('under 40 KB', wireBytes < 40_000),
			],
		]);
		dismiss([guest]);
	});
}
