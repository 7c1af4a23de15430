/** The one plug-in that turns questions.yaml into a module, for the build (esbuild) and the tests (Vite) alike. */
import {readFile} from 'node:fs/promises';
import type {Plugin as BuildPlugin} from 'esbuild';
import type {Plugin as TestPlugin} from 'vitest/config';
import {parse} from 'yaml';
import {makeQuestion, type QuestionFields} from '../source/questions/question.js';

const yamlFile = /questions\.yaml$/;

/** Reads a question file, and gives the source of a module that exports its questions. */
async function moduleFor(path: string): Promise<string> {
	const packs: Record<string, Record<string, QuestionFields[]>> = parse(await readFile(path, 'utf8'), {
		schema: 'failsafe',
	});
	const questions = Object.entries(packs).flatMap(([pack, topics]) =>
		Object.entries(topics).flatMap(([topic, list]) =>
			list.map(fields => makeQuestion({...fields, level: Number(fields.level) as 1, pack, topic})),
		),
	);
	// V8 parses a JSON string faster than the same data written as an object.
	return `export default JSON.parse(${JSON.stringify(JSON.stringify(questions))});`;
}

/** The loader as esbuild takes it. */
export const yamlForBuild: BuildPlugin = {
	name: 'yaml-loader',
	setup(build) {
		build.onLoad({filter: yamlFile}, async ({path}) => ({contents: await moduleFor(path)}));
	},
};

/** The loader as Vite takes it. */
export const yamlForTests: TestPlugin = {
	name: 'yaml-loader',
	load: path => (yamlFile.test(path) ? moduleFor(path) : undefined),
};
