/** What a screen reader is given: plain lines, appended and never redrawn. */
import stringWidth from 'string-width';
import {cleanLine, dropControls} from '../text/clean.js';
import type {Terminal} from './terminal.js';

/** How many characters are kept for a terminal that is not reading, and of one typed line. */
const mostHeld = 8192;

/** Lines and typing, written to one terminal. */
export type Transcript = {
	say(line: string): void;
	echo(text: string): void;
	/** Sends what was held back while the terminal was backed up. */
	flush(): void;
	/** Ends a half-typed line and sends everything, so that whatever comes next starts at the margin. */
	finish(): void;
};

/** Starts a transcript. */
export function openTranscript(terminal: Terminal): Transcript {
	let held = '';
	let typed = '';

	function flush(): void {
		const text = held;
		held = '';
		if (text) terminal.write(text);
	}

	function append(text: string): void {
		held += text;
		if (!terminal.isBackedUp()) {
			flush();
		} else if (held.length > mostHeld) {
			// The newest lines say how the game stands, so the oldest go.
			const cut = held.indexOf('\r\n', held.length - mostHeld);
			held = cut < 0 ? '' : held.slice(cut);
		}
	}

	function endTyping(): string {
		const ending = typed ? '\r\n' : '';
		typed = '';
		return ending;
	}

	/** Takes back the last character, with its accents, however many columns it took. */
	function rubOut(): string {
		const last = new Intl.Segmenter().segment(typed).containing(typed.length - 1);
		typed = typed.slice(0, last?.index);
		return '\b \b'.repeat(stringWidth(last?.segment ?? ''));
	}

	return {
		say: line => append(`${endTyping()}${cleanLine(line)}\r\n`),
		echo(text) {
			let output = '';
			for (const [place, part] of text.split('\b').map(dropControls).entries()) {
				output += (place > 0 ? rubOut() : '') + part;
				typed = (typed + part).slice(-mostHeld);
			}

			append(output);
		},
		flush,
		finish() {
			held += endTyping();
			flush();
		},
	};
}
