/**
 * Stands in front of Yoga's loader, which would start Node's whole HTTP client just to decode a `data:` URL.
 * It buys a quicker start and a smaller heap.
 */
// @ts-expect-error: Yoga publishes no types for this file.
import loadFully from '../../../../node_modules/yoga-layout/dist/binaries/yoga-wasm-base64-esm.js';

/** Loads Yoga with `fetch` out of sight, so that it does its own decoding. */
export default function loadYoga(): Promise<unknown> {
	const {fetch} = globalThis;
	Object.assign(globalThis, {fetch: undefined});
	try {
		return loadFully();
	} finally {
		Object.assign(globalThis, {fetch});
	}
}
