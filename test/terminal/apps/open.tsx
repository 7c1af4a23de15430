/** A display on a fake terminal, and something to type into. */
import TextInput from 'ink-text-input';
import {type ReactElement, useState} from 'react';
import {type Display, openDisplay} from '../../../source/terminal/display.js';
import {type Look, lookFor} from '../../../source/terminal/look.js';
import {fakeTerminal} from '../../support/screen.js';

/** Shows what `make` gives, on a terminal with these options. */
export function open(make: (display: Display) => ReactElement, options = {}, look: Partial<Look> = {}) {
	const screen = fakeTerminal(options);
	const display = openDisplay(screen.terminal, {...lookFor(screen.terminal.hints), ...look});
	display.show(make(display));
	return {...screen, display};
}

/** One line of typed text. */
export function Typing() {
	const [value, setValue] = useState('');
	return <TextInput value={value} onChange={setValue} />;
}

export const typing = () => <Typing />;
