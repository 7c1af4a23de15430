/** What there is to know about the flat shapes and lines of grade 4. */
import type {Level} from '../question.js';

type Named = Readonly<{
	level: Level;
	question: string;
	answer: string;
	/** None of these also fits the clue, as "rectangle" would fit a square. */
	mistakes: readonly string[];
	why: string;
	accept?: readonly string[];
}>;

/** Lines and shapes to name from a clue. */
export const namedFigures: readonly Named[] = [
	{
		level: 1,
		question: 'What do we call a flat shape with 5 straight sides?',
		answer: 'Pentagon',
		mistakes: ['Hexagon', 'Octagon', 'Quadrilateral'],
		why: '"Pent" means five, so a pentagon has 5 sides.',
	},
	{
		level: 1,
		question: 'What do we call a flat shape with 6 straight sides?',
		answer: 'Hexagon',
		mistakes: ['Pentagon', 'Octagon', 'Heptagon'],
		why: '"Hex" means six, so a hexagon has 6 sides.',
	},
	{
		level: 1,
		question: 'What do we call a flat shape with 8 straight sides?',
		answer: 'Octagon',
		mistakes: ['Hexagon', 'Pentagon', 'Decagon'],
		why: '"Oct" means eight, so an octagon has 8 sides.',
	},
	{
		level: 2,
		question: 'What do we call straight lines that stay the same distance apart and never meet?',
		answer: 'Parallel',
		mistakes: ['Perpendicular', 'Intersecting', 'Diagonal'],
		why: 'Parallel lines run side by side, like the rails of a straight track.',
		accept: ['parallel lines'],
	},
	{
		level: 2,
		question: 'What is the special name for two lines that cross at a right angle?',
		answer: 'Perpendicular',
		mistakes: ['Parallel', 'Horizontal', 'Vertical'],
		why: 'Perpendicular lines meet at 90°, like the lines of a plus sign.',
		accept: ['perpendicular lines'],
	},
	{
		level: 3,
		question: 'What do we call a straight path that starts at a point and goes on for ever in one direction?',
		answer: 'Ray',
		mistakes: ['Segment', 'Arc', 'Vertex'],
		why: 'A ray has one end, like a ray of sunlight. A line segment has two.',
		accept: ['half-line'],
	},
	{
		level: 3,
		question: 'A flat shape has 4 sides, all equal, and 4 right angles. What is its best name?',
		answer: 'Square',
		mistakes: ['Cube', 'Oblong', 'Pentagon'],
		why: 'Only a square has both 4 equal sides and 4 right angles.',
	},
	{
		level: 3,
		question: 'A flat shape has 4 sides, all equal, but no right angles. What is its best name?',
		answer: 'Rhombus',
		mistakes: ['Square', 'Rectangle', 'Pentagon'],
		why: 'Four equal sides make a rhombus. With right angles it would be a square.',
	},
	{
		level: 3,
		question: 'A flat shape has 4 right angles, 2 long sides and 2 short sides. What is its best name?',
		answer: 'Rectangle',
		mistakes: ['Square', 'Rhombus', 'Right triangle'],
		why: 'Four right angles make a rectangle. With equal sides it would be a square.',
		accept: ['oblong'],
	},
	{
		level: 3,
		question:
			'A 4-sided shape has no right angles. Its 2 long sides are parallel, and so are its 2 short sides. What is its best name?',
		answer: 'Parallelogram',
		mistakes: ['Rectangle', 'Rhombus', 'Kite'],
		why: 'Two pairs of parallel sides make a parallelogram. A rhombus would have all its sides equal.',
	},
	{
		level: 3,
		question: 'A flat shape has 4 sides, and exactly one pair of them is parallel. What is its best name?',
		answer: 'Trapezium',
		mistakes: ['Parallelogram', 'Rhombus', 'Rectangle'],
		why: 'One pair of parallel sides makes a trapezium, which Americans call a trapezoid.',
		accept: ['trapezoid'],
	},
];

/** Each shape's level, its name, its lines of symmetry, and where they lie. */
export const symmetries: readonly (readonly [Level, string, number, string])[] = [
	[1, 'a square', 4, 'A square folds in half across, down and along both diagonals'],
	[1, 'a rectangle that is not a square', 2, 'It folds in half across and down, but not along a diagonal'],
	[1, 'an equilateral triangle', 3, 'It folds in half through each of its corners'],
	[1, 'a heart shape', 1, 'A heart folds in half only down the middle'],
	[1, 'a capital T', 1, 'T folds in half only down the middle'],
	[1, 'a capital H', 2, 'H folds in half across and down'],
	[1, 'a capital E', 1, 'E folds in half only across the middle'],
	[2, 'a triangle with exactly two equal sides', 1, 'It folds in half only between its equal sides'],
	[2, 'a semicircle', 1, 'It folds in half only through the middle of its straight edge'],
	[2, 'an oval (an ellipse)', 2, 'It folds in half the long way and the short way'],
	[2, 'a capital F', 0, 'No fold makes the two halves of F match'],
	[2, 'a plus sign with equal arms', 4, 'It folds in half across, down and along both diagonals'],
	[2, 'a regular pentagon', 5, 'A regular shape has as many lines as sides'],
	[2, 'a regular hexagon', 6, 'A regular shape has as many lines as sides'],
	[3, 'a rhombus that is not a square', 2, 'It folds in half only along its diagonals'],
	[3, 'a triangle whose sides are all different lengths', 0, 'With no equal sides, no fold makes the halves match'],
	[3, 'a parallelogram with no right angles and sides of two lengths', 0, 'No fold makes its halves match'],
	[3, 'a capital Z', 0, 'Z looks the same upside down, but no fold makes its halves match'],
	[3, 'a regular five-pointed star', 5, 'It folds in half through each of its points'],
	[3, 'a regular heptagon', 7, 'A regular shape has as many lines as sides'],
	[3, 'a regular octagon', 8, 'A regular shape has as many lines as sides'],
	[3, 'a regular decagon', 10, 'A regular shape has as many lines as sides'],
];
