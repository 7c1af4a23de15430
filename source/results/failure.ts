/** The ways that the results file can fail, and how each is put into words. */

/** Each kind of failure: its cause, the way out, and whether it may go away while the program runs. */
export const failures = {
	busy: {cause: 'another program is holding the results file', wayOut: 'Try again once it has finished.', passes: true},
	full: {cause: 'the disk is full', wayOut: 'Free some space and try again.', passes: true},
	disk: {cause: 'the disk is full or failing', wayOut: 'Check the disk and try again.', passes: true},
	denied: {
		cause: 'the data folder is read-only or out of reach',
		wayOut: 'Check its permissions, or set HOMESTRETCH_HOME to another folder.',
		passes: true,
	},
	damaged: {
		cause: 'the results file is damaged',
		wayOut: 'Restore a backup, or move the file away to start afresh.',
		passes: false,
	},
	newer: {
		cause: 'the results file is from a newer Homestretch',
		wayOut: 'Upgrade Homestretch to use it.',
		passes: false,
	},
	foreign: {
		cause: 'the results file belongs to another program',
		wayOut: 'Move it away, or set HOMESTRETCH_HOME to another folder.',
		passes: false,
	},
	unloadable: {
		cause: 'SQLite (libsql) could not be loaded',
		wayOut: 'Install Homestretch again, with its optional dependencies.',
		passes: false,
	},
} as const;

type Kind = keyof typeof failures;

/** A failure that is found by looking, rather than reported by SQLite or the file system. */
export class StoreFailure extends Error {
	constructor(readonly kind: Kind) {
		super(failures[kind].cause);
	}
}

/** Names the kind of failure behind anything that was thrown while using the file. */
export function kindOf(error: unknown): Kind {
	if (error instanceof StoreFailure) return error.kind;
	const code = error instanceof Error && 'code' in error ? String(error.code) : '';
	if (/^SQLITE_(BUSY|LOCKED|PROTOCOL)/.test(code)) return 'busy';
	if (/^(SQLITE_FULL|ENOSPC|EDQUOT)/.test(code)) return 'full';
	if (/^(SQLITE_IOERR|SQLITE_NOMEM|EIO)/.test(code)) return 'disk';
	if (/^(SQLITE_(READONLY|CANTOPEN|PERM)|E[A-Z]+$)/.test(code)) return 'denied';
	// What is left is a file whose tables or rows are not as they were written.
	return 'damaged';
}
