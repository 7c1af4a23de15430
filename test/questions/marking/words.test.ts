import {describe} from 'vitest';
import {testVerdicts} from './verdicts.js';

describe('case, spacing, articles, punctuation, plurals and one slip do not count', () => {
	testVerdicts([
		['hypoglycaemia', ['hypoglycemia'], ['hyperglycemia']],
		[
			'Monopoly',
			['monopoly', ' A monopoly. ', 'monoploy', 'monopolies', '"monopoly"', 'monopoly?'],
			['monopsony', 'mono', 'monopoly or oligopoly', 'not monopoly'],
		],
		['Microeconomics', ['micro-economics', 'microeconomcs', 'micro economics'], ['macroeconomics']],
		['Inflation', ['inflaton', 'inflationn', 'niflation'], ['deflation', 'infalton']],
		['Supply and demand', ['supply & demand', 'suply and demand', 'supply adn demand'], ['supply']],
		['The tragedy of the commons', ['tragedy of commons'], ['the', 'tragedy']],
		['Taxes', ['tax', 'a tax'], ['taxi']],
		['Tariffs', ['tarif', 'tarriffs'], []],
		['Leaves', ['leaf'], []],
		['Goods and services', ['good and service'], ['goods']],
		["Newton's laws", ['newtons laws', 'Newton’s law'], []],
		['Mercury (the planet)', ['mercury', 'mercury the planet'], ['planet']],
		['Red Sea', ['red sae', 'redsea'], ['dead sea', 'red tea']],
		['Monopoly', ['pure monopoly', 'pure monoploy'], ['pure'], {accept: ['Pure monopoly']}],
	]);
});

describe('a slip is not forgiven where it could be a matter of knowledge', () => {
	testVerdicts([
		['GDP', ['gdp', 'G.D.P.', 'g d p'], ['GNP', 'GDB', 'GPD']],
		['Real GDP', ['real g.d.p'], ['real GNP', 'real GPD', 'real GD']],
		['Iron', ['IRON'], ['icon', 'iorn']],
		[
			'Henry VIII',
			['henry viii', 'Henry 8', 'Henry the 8th', 'henry the eighth', 'Hnery VIII'],
			['Henry VII', 'Henry XIII', 'Henry VIIII', 'Henry'],
		],
		['Henry VII', [], ['Henry VIII', 'Henry VI', 'Henry IVI']],
		['XXVIII', ['xxviii'], ['XXVII', '28']],
		['Iron (III)', ['iron III'], ['iron', 'iron (II)']],
		['World War II', ['world war 2', 'World War Two'], ['World War I', 'world war 11', 'world war']],
		['Apollo 11', ['apollo11', 'apolo 11'], ['Apollo 12', 'Apollo 1', 'Apollo 1 1']],
		['Carbon-14', ['carbon 14'], ['carbon-12']],
		['Vitamin A', ['vitamin a', 'vitamen A'], ['vitamin', 'vitamin D', 'vitamins']],
		['H₂SO₄', ['H2SO4'], ['H2SO3']],
		['Gambia', ['The Gambia'], ['Zambia']],
		['Abiotic', [], ['biotic', 'a biotic']],
		['Symmetric', [], ['asymmetric']],
		['Effect', [], ['affect']],
		['Employer', ['employr'], ['employee']],
		['Alkane', [], ['alkene']],
		['Sodium sulphate', ['sodium sulfate'], ['sodium sulfite', 'sodium sulphite']],
		['Ireland', ['irland'], ['Iceland']],
		['Nigeria', [], ['Niger']],
	]);
});

describe('British and American spellings, and accents, do not count', () => {
	testVerdicts([
		['Labour', ['labor'], []],
		['Grey', ['gray'], []],
		['Labor specialization', ['labour specialisation', 'labour specialisaton'], []],
		['Centre', ['center'], []],
		['Cheque', ['check'], []],
		['Four', [], ['for']],
		['São Paulo', ['sao paulo', 'SÃO PAULO', 'Sa\u0303o Paulo'], []],
		['Straße', ['strasse'], []],
		['Łódź', ['lodz'], []],
		['İzmir', ['izmir'], []],
		['Αθήνα', ['ΑΘΗΝΑ', 'αθηνα'], []],
		['sí', ['Sí.', '¡sí!'], ['si', 'Si.'], {wrong: ['si']}],
	]);
});

describe('marks that make another letter do count', () => {
	testVerdicts([
		['がっこう', ['がっこう。'], ['かっこう']],
		['ありがとうございます', [], ['ありかとうございます']],
		['カメラ', ['ｶﾒﾗ'], []],
		['中华人民共和国', [], ['中华人民共合国']],
		['ข้าว', [], ['ขาว', 'ข่าว']],
		['काम', [], ['कम']],
		['мой', ['МОЙ'], ['мои']],
		['Москва', ['москва', 'Масква'], []],
		['ёж', ['еж'], []],
		['대한민국', [], ['대한민구']],
	]);
});

describe('symbols count, and an article may be the answer', () => {
	testVerdicts([
		['C', ['c', 'c.'], ['C++', 'C#']],
		['C++', ['c++', 'c ++'], ['C', 'C#', 'C+']],
		['C#', ['c#'], ['C', 'C++']],
		['<', [' < '], ['>', '<=', '.']],
		['≤', ['<='], ['<']],
		['?', [], ['!', '.', '']],
		['!=', [], ['=']],
		['5!', [], ['5']],
		['A', ['a', 'A.'], ['an', 'the', 'A-', 'A+']],
		['The', ['the'], ['a']],
		['A minor', ['a minor'], ['minor', 'E minor']],
		['a + b', ['a+b'], ['+ b', 'a - b']],
		['x - y', ['x-y', 'x − y'], ['xy', 'x+y']],
		['2(x + 1)', ['2(x+1)'], ['2x+1']],
		['x²', ['x^2'], ['x2', 'x']],
		['1960s', ["1960's", 'the 1960s'], ['1960', '1950s']],
		['Second', ['2nd', 'seconds', 'secnd'], ['2', 'two']],
		['12:30', [], ['1230', '12:03']],
		['1, 2, 3', ['1,2,3', '1 2 3'], ['123', '1, 3, 2']],
		['True', ['t', 'yes', 'TRUE'], ['f', 'no', 'false']],
		['No', ['n', 'false'], ['y']],
		['N', [], ['no', 'f']],
	]);
});

describe('typing the question back scores nothing', () => {
	testVerdicts([
		['Boxes', ['boxes.'], ['box', 'boxs'], {question: 'What is the plural of box?'}],
		['chats', [], ['chat'], {question: 'Quel est le pluriel de « chat » ?'}],
		['music', [], ['musik'], {question: 'Was heißt Musik auf Englisch?'}],
		['Necessary', ['necessary'], ['neccessary'], {question: 'Spell the word that means needed.'}],
		['Tariff', ['tariffs'], ['quotas'], {question: 'Which are taxes: tariffs or quotas?'}],
	]);
});
