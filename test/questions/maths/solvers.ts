/** Answers each skill's questions from their text alone, sharing no code with the generators. */

/** The value of `1,200`, `0.4`, `3/4` or `1 3/4`. */
export function sizeOf(written) {
	const [, whole = 0, top, bottom = 1] = /^(?:(\d+) )?([\d.]+)(?:\/(\d+))?$/.exec(written.replaceAll(',', ''));
	return Number(whole) + top / bottom;
}

/** Each number in some text, as it is written. */
export const writtenIn = text => text.match(/(?:\d+ (?=\d+\/))?\d+(?:[,./]\d+)*/g) ?? [];

const total = numbers => numbers.reduce((sum, number) => sum + number, 0);
const divisorCount = number =>
	Array.from({length: number}, (_, index) => number % (index + 1)).filter(rest => !rest).length;
const firstAfter = (start, fits) => (fits(start + 1) ? start + 1 : firstAfter(start + 1, fits));
const extreme = (text, numbers) => (text.includes('largest') ? Math.max(...numbers) : Math.min(...numbers));
const entryIn = (text, table) => Object.entries(table).find(([clue]) => new RegExp(clue).test(text))?.[1];

/** For "… = ?/8", the count of eighths. Otherwise the value itself. */
const inParts = (text, value) => value * Number(/\?\/(\d+)/.exec(text)?.[1] ?? 1);

const unitSizes = {
	kilometre: 1e5,
	metre: 100,
	centimetre: 1,
	kilogram: 1000,
	gram: 1,
	litre: 1000,
	millilitre: 1,
	hour: 3600,
	minute: 60,
	second: 1,
};

function pattern(text, numbers) {
	const rule = /"(.*)"/.exec(text)[1];
	const amount = Number(/\d+/.exec(rule)?.[0] ?? 0);
	const next = term =>
		entryIn(rule, {'^double': term * 2 + amount, add: term + amount, subtract: term - amount, multiply: term * amount});
	if (text.includes('next')) return next(Number(/\d+, \d+, (\d+)/.exec(text)[1]));
	let term = Number(/ is (\d+)\./.exec(text)[1]);
	for (let place = 1; place < numbers.at(-1); place++) term = next(term);
	return term;
}

function measures(text, [first, second, third, fourth]) {
	if (text.includes('starts at')) return third * 60 + fourth - (first * 60 + second);
	if (text.includes('each')) return third * 100 - first * second;
	if (text.includes('change')) return second * 100 - first;
	return first * (text.includes(' cm') ? 100 : 1000) - second;
}

function name(text, numbers) {
	const byAngle = ['Acute', 'Right', 'Obtuse'][Math.sign(Math.max(...numbers) - 90) + 1];
	if (text.includes('type of angle')) return numbers[0] < 180 && byAngle;
	if (text.includes('has angles')) return total(numbers) === 180 && byAngle;
	if (text.includes('has sides')) {
		return (
			Math.max(...numbers) * 2 < total(numbers) && ['Equilateral', 'Isosceles', 'Scalene'][new Set(numbers).size - 1]
		);
	}

	return entryIn(text, {
		'straight sides': {5: 'Pentagon', 6: 'Hexagon', 8: 'Octagon'}[numbers[0]],
		'never meet': 'Parallel',
		'cross at a right angle': 'Perpendicular',
		'one direction': 'Ray',
		'all equal.*4 right': 'Square',
		'all equal.*no right': 'Rhombus',
		'4 right.*long': 'Rectangle',
		'no right.*parallel': 'Parallelogram',
		'one pair': 'Trapezium',
	});
}

const symmetry = text =>
	entryIn(text, {
		'capital [FZ]|all different|parallelogram': 0,
		'capital [TE]|heart|semicircle|exactly two': 1,
		'capital H|rectangle|rhombus|ellipse': 2,
		equilateral: 3,
		'square|plus': 4,
		'pentagon|five-pointed': 5,
		hexagon: 6,
		heptagon: 7,
		octagon: 8,
		decagon: 10,
	});

/** For each skill, a function of the question's text and the values of the numbers in it. */
export const solvers = {
	'Value of a digit'(_, numbers) {
		const [digit, number] = numbers.toSorted((first, second) => first - second);
		const [, after, ...repeats] = String(number).split(String(digit));
		return repeats.length === 0 && Number(digit + '0'.repeat(after.length));
	},
	'Expanded form': (_, numbers) => total(numbers),
	Rounding(text, [number]) {
		const step = entryIn(text, {'hundred thousand': 1e5, 'ten thousand': 1e4, thousand: 1000, hundred: 100, ten: 10});
		const rest = number % step;
		return number - rest + (rest * 2 >= step ? step : 0);
	},
	'Adding and subtracting': (text, [first, second]) =>
		entryIn(text, {Take: second - first, ' - ': first - second, 'Add|\\+': first + second}),
	'Number patterns': pattern,
	'Times as many': (text, [first, second]) => (/how many times/i.test(text) ? first / second : first * second),
	Multiplying: (_, [first, second]) => first * second,
	'Factors, multiples and primes'(text, [first, second]) {
		if (text.includes('prime')) return firstAfter(first, number => divisorCount(number) === 2);
		if (text.includes('multiple')) return firstAfter(second, number => number % first === 0);
		return text.includes('How many') ? divisorCount(first) : second / first;
	},
	Dividing: (text, [first, second]) =>
		entryIn(text, {remainder: first % second, 'How many': second / first, '÷|Divide': first / second}),
	'Stories in steps': (text, [first, second, third]) =>
		entryIn(text, {
			left: first * second - third,
			share: (second + third) / first,
			need: Math.ceil((first + second) / third),
			filled: Math.floor((first + second) / third),
		}),
	'Equal fractions': (text, [fraction]) => inParts(text, fraction),
	'Comparing fractions': extreme,
	'Adding and subtracting fractions': (text, [first, second]) =>
		inParts(text, text.includes('+') ? first + second : first - second),
	'Multiplying fractions': (_, [first, second]) => first * second,
	'Tenths and hundredths': (text, [first, second]) => inParts(text, text.includes('+') ? first + second : first),
	'Comparing decimals': extreme,
	'Converting units'(text) {
		const given = [...text.matchAll(/(\d+) ([a-z]+?)s?\b/g)].map(([, count, unit]) => count * unitSizes[unit]);
		return total(given) / unitSizes[/(?:many|in) ([a-z]+)s\b/.exec(text)[1]];
	},
	'Money and measures': measures,
	'Area and perimeter': (text, [first, second]) =>
		entryIn(text, {
			'an area': first / second,
			'a perimeter': first / 2 - second,
			'its area': first * second,
			'its perimeter': 2 * first + 2 * second,
		}),
	'Missing angles'(text, numbers) {
		const whole = entryIn(text, {'right angle': 90, 'straight line': 180, 'full turn': 360});
		return whole ? whole - total(numbers) : numbers.at(-1) - total(numbers.slice(0, -1));
	},
	'Naming angles, lines and shapes': name,
	'Lines of symmetry': symmetry,
};
