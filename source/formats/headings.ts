/** What a column's heading, or a key in YAML or JSON, says that it holds. */

/** The parts of a question that a column can hold. `correct` is an answer that can only be the key. */
export type Role = (typeof names)[number][0];

/** A heading's role. `position` counts from 0, as in "Option A" or "Wrong 1". */
export type Heading = Readonly<{role: Role; position?: number}>;

/** Words in other languages are listed only where the contents of a column cannot show its job. */
const choice =
	'(?:answer)?(?:option|opt|choice|alternativ[ea])|answer|ans|response|op[cz]ione?|opcao|resp[ou]e?sta|reponse|choix|antwort';
const wrong =
	'(?:wrong|incorrect|false)(?:answer|option|choice|response)?|distract[oe]r|(?:resp[ou]e?sta)?(?:incorrec?ta|errada)|falsche?(?:antwort)?|mauvaisereponse|(?:risposta)?(?:sbagliata|errata)|(?:foute?|onjuist)(?:antwoord)?|(?:błedna|zła|spatna)(?:odpowiedz|odpoved)?|yanlıs(?:cevap)?|(?:jawaban)?salah|не(?:правильныи|верныи)(?:ответ)?';
const accept = 'accept(?:ed|able)?(?:answer)?|alsoaccept(?:ed)?|alternat(?:iv)?eanswer';

const names = [
	[
		'question',
		'questions?(?:text|title|stem|prompt)?|quizquestion|preguntas?|perguntas?|questao|fragen?|domand[ae]|vraag|pytanie|otazka|soru|soal|cau(?:hoi)?|вопрос',
	],
	['term', 'q|terms?|front|words?|prompt|stem|clue|problem|statements?'],
	[
		'correct',
		'(?:the)?(?:correct|right)(?:answer|ans|option|choice|response)?s?(?:number|no|index|letter|text|key)?|answer(?:key|index|number|letter)|resp[ou]e?stacorrec?ta|bonnereponse|reponsecorrecte|richtigeantwort|respostacerta|risposta(?:corretta|esatta|giusta)|(?:juiste?|goede?)antwoord|poprawnaodpowiedz|spravnaodpoved|dogrucevap|jawabanbenar|(?:правильныи|верныи)ответ',
	],
	[
		'answer',
		'answers?(?:text)?|ans|resp[ou]e?stas?|reponses?|antwort(?:en)?|rispost[ae]|antwoord|odpowiedz|odpoved|cevap|jawaban|ответ|true(?:or)?false|tf',
	],
	['definition', 'definitions?|back|meaning|translation|solution|response|key|losung'],
	['choice', `(?:${choice})(?:s|es|en|n)?|possibleanswers`],
	['wrong', `(?:${wrong})s?`],
	['accept', `(?:${accept})s?`],
	['within', 'within|tolerance'],
	['why', 'why|(?:answer)?explanations?|(?:general)?feedback|rationale|reason|explica(?:cion|cao|tion)|erklarung'],
	['level', 'level|difficulty(?:level)?'],
	['ask', 'ask'],
	['pack', 'pack'],
	['topic', 'topic|[ck]ategor(?:y|i[ae])|th?ema'],
	['marking', 'marking'],
	['language', 'language'],
	['matchCase', 'matchcase'],
	['seconds', 'seconds|time(?:limit|inseconds)?(?:sec(?:ond)?s?)?'],
	['wildcards', 'wildcards'],
	['reject', 'reject'],
	['units', 'units'],
	['order', 'order'],
	['media', '(?:question)?(?:image|img|picture|audio|video)(?:link|url|file)?'],
	['type', '(?:question)?type'],
] as const;

const plain = names.map(([role, pattern]) => ({role, pattern: new RegExp(`^(?:${pattern})$`)}));
const numbered = Object.entries({
	wrong,
	accept,
	wildcards: 'wildcard',
	reject: 'reject',
	units: 'unit',
	order: 'order',
	choice: `${choice}|`,
}).map(([role, pattern]) => ({
	role: role as Role,
	pattern: new RegExp(`^(?:${pattern})(\\d{1,2}|100|[a-h])$`),
}));

/** Case, accents, spaces and punctuation don't count, nor does a step's number or a note in brackets or after a dash. */
export function headingOf(text: string): Heading | undefined {
	if (/^(?:answer|option|choice) ?[1a] ?\((?:correct|right)(?: answer)?\)$/i.test(text.trim())) {
		return {role: 'correct'};
	}

	const name = text
		.slice(0, 200)
		.normalize('NFKD')
		.toLowerCase()
		.replace(/^\s*\d\. (?=.*:)/, '')
		.replace(/\((\w)\)/g, '$1')
		.replace(/(?<=\S)\s*(?:\(|\s[-–—]\s+(?!\w$)).*/s, '')
		.replaceAll('#', 'number')
		.replace(/[^\p{L}\d]/gu, '');
	const known = plain.find(({pattern}) => pattern.test(name));
	if (known) return {role: known.role};
	for (const {role, pattern} of numbered) {
		const label = pattern.exec(name)?.[1];
		// A bare number is no heading.
		if (label && !/^\d+$/.test(name)) return {role, position: positionOf(label)};
	}

	return undefined;
}

/** Whether a heading says that its keys are a programmer's places, which may count from 0. */
export function isIndexHeading(text: string): boolean {
	return /index/i.test(text);
}

/** Whether a heading is that of a column which only numbers the rows. */
export function isNumberingHeading(text: string): boolean {
	return /^(?:(?:question|q)[ _]*)?(?:#|id|no\.?|num(?:ber)?)$/i.test(text.trim());
}

/** `A` and `1` are 0, `B` and `2` are 1, and so on. */
export function positionOf(label: string): number {
	return /\d/.test(label) ? Number(label) - 1 : label.toLowerCase().charCodeAt(0) - 97;
}

/** Whether what stands under a heading such as "Image" names a file or a link, rather than saying "none". */
export function isMedia(text: string): boolean {
	return /^\s*(?:https?:|data:)|\.[a-z]\w{2,3}\s*$/i.test(text);
}
