import {availableParallelism} from 'node:os';
import {defineConfig} from 'vitest/config';
import {yamlForTests} from './scripts/yaml-loader.js';

export default defineConfig({
	plugins: [yamlForTests],
	test: {
		include: ['test/**/*.test.{ts,tsx}'],
		setupFiles: ['test/support/setup.ts'],
		// Vitest leaves a core free, which on two cores would run one file at a time.
		maxWorkers: Math.max(2, availableParallelism() - 1),
		testTimeout: 60_000,
		hookTimeout: 60_000,
	},
});
