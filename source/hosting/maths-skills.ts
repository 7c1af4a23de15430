/** The maths that a library generates. It is apart from the built-in questions, which only a build can import. */
import {markedAs, type ReadOptions} from '../formats/options.js';
import {skills} from '../questions/maths/skills.js';
import type {Skill} from '../questions/question.js';

/** The maths skills, marked as the options ask. */
export function mathsSkills(options: ReadOptions): Skill[] {
	return skills.map(skill => ({...skill, make: (...draw) => markedAs(skill.make(...draw), options)}));
}
