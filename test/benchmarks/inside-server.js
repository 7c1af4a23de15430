/** Loaded into a server before it starts, to answer the benchmark's questions. The timed parts run without it. */
let timersFired = 0;

const {setTimeout: setPlainTimeout, setInterval: setPlainInterval} = globalThis;

/** Counts the program's own timers as they fire. ssh2's are for keepalives. */
function counting(setTimer) {
	return (run, ...rest) => {
		const isKeepalive = /node_modules[\\/]ssh2[\\/]/.test(new Error().stack.split('\n')[2]);
		const counted = (...values) => {
			timersFired++;
			run(...values);
		};
		return setTimer(isKeepalive ? run : counted, ...rest);
	};
}

Object.assign(globalThis, {setTimeout: counting(setPlainTimeout), setInterval: counting(setPlainInterval)});

process.on('message', () => {
	globalThis.gc();
	process.send({heapBytes: process.memoryUsage().heapUsed, timersFired});
});
process.channel.unref();
