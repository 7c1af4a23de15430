import {availableParallelism} from 'node:os';
import {defineConfig} from 'vitest/config';
import {aliasesForTests} from './scripts/alias-plugins.js';
import {yamlForTests} from './scripts/yaml-loader.js';

/** Tests run on the modules that ship, except the one that compares them with Ink as it comes. */
const stockInk = 'test/terminal/stock-ink.test.tsx';

export default defineConfig({
	plugins: [yamlForTests],
	test: {
		projects: [
			{
				extends: true,
				plugins: [aliasesForTests],
				test: {name: 'shipped', include: ['test/**/*.test.{ts,tsx}'], exclude: [stockInk]},
			},
			{extends: true, test: {name: 'stock Ink', include: [stockInk]}},
		],
		setupFiles: ['test/support/setup.ts'],
		// Vitest leaves a core free, which on two cores would run one file at a time.
		maxWorkers: Math.max(2, availableParallelism() - 1),
		testTimeout: 60_000,
		hookTimeout: 60_000,
	},
});
