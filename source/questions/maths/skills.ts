/** Every maths skill of US Common Core grade 4 that can be asked without a picture. */
import type {Skill} from '../question.js';
import {addSubtractSkills} from './add-subtract.js';
import {decimalSkills} from './decimals.js';
import {divisionSkills} from './division.js';
import {fractionSkills} from './fractions.js';
import {geometrySkills} from './geometry.js';
import {measurementSkills} from './measurement.js';
import {multiplicationSkills} from './multiplication.js';
import {placeValueSkills} from './place-value.js';

/** The skills in the order that they are taught. */
export const skills: readonly Skill[] = [
	...placeValueSkills,
	...addSubtractSkills,
	...multiplicationSkills,
	...divisionSkills,
	...fractionSkills,
	...decimalSkills,
	...measurementSkills,
	...geometrySkills,
];
