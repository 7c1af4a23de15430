/** What every text field on the page shares. */

/** Autocorrect would give answers away, and smart punctuation would change them. */
export function turnOffHelp(field: HTMLInputElement | null): void {
	// As properties these differ from browser to browser, and "off" can mean true.
	for (const name of ['autocomplete', 'autocorrect', 'autocapitalize']) field?.setAttribute(name, 'off');
	field?.setAttribute('spellcheck', 'false');
}

/** The same, for the field that has the focus as it appears. */
export function startTyping(field: HTMLInputElement | null): void {
	turnOffHelp(field);
	field?.focus({preventScroll: true});
}
