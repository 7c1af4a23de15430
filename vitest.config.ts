import {defineConfig} from 'vitest/config';
import {yamlForTests} from './scripts/yaml-loader.js';

export default defineConfig({
	plugins: [yamlForTests],
	test: {
		include: ['test/**/*.test.{ts,tsx}'],
		setupFiles: ['test/support/setup.ts'],
		testTimeout: 60_000,
		hookTimeout: 60_000,
	},
});
