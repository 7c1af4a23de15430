/** Builds the phones' page as one file, so that it loads in one request and works under any path. */
import {writeFile} from 'node:fs/promises';
import {fileURLToPath} from 'node:url';
import {build, type Metafile} from 'esbuild';

/** Writes the page, and says what went into it. */
export async function buildPage(path: string): Promise<Metafile> {
	const {outputFiles, metafile} = await build({
		absWorkingDir: fileURLToPath(new URL('..', import.meta.url)),
		entryPoints: ['source/phone/main.tsx', 'source/phone/styles/page.css'],
		outdir: 'page',
		write: false,
		bundle: true,
		minify: true,
		// Schools keep their tablets for a long time.
		target: ['safari15', 'chrome90', 'firefox90'],
		logLevel: 'warning',
		metafile: true,
	});
	const built = (ending: string) => outputFiles.find(file => file.path.endsWith(ending))?.text.trim();
	const lines = [
		'<!doctype html>',
		'<html lang="en">',
		'<meta charset="utf-8">',
		'<meta name="viewport" content="width=device-width, initial-scale=1, interactive-widget=resizes-content">',
		'<meta name="theme-color" content="#005f87">',
		'<title>Homestretch</title>',
		'<link rel="icon" href="data:,">',
		`<style>${built('.css')}</style>`,
		'<body>',
		'<noscript>Homestretch needs JavaScript. Turn it on, then load this page again.</noscript>',
		`<script>${built('.js')}</script>`,
	];
	await writeFile(path, `${lines.join('\n')}\n`);
	return metafile;
}
