import {expect, test} from 'vitest';
import {languageNamedBy} from '../../source/questions/languages.js';

test.each([
	['Spanish', 'Spanish'],
	['Español', 'Spanish'],
	['FRANCAIS', 'French'],
	['German word', 'German'],
	['Answer (in Welsh)', 'Welsh'],
	['Русский', 'Russian'],
	['Japanese (hiragana)', 'Japanese'],
	['English', 'English'],
	['French kings', undefined],
	['French / English', undefined],
	['Answer', undefined],
	['', undefined],
])('the heading "%s" names %s', (heading, language) => {
	expect(languageNamedBy(heading)).toBe(language);
});
