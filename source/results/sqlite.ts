/**
 * The only module that touches libsql. Version 0.5 aborts the whole process, past any `catch`, when it is given a
 * boolean, used after closing, or reads text that is not UTF-8. None of the three can happen through here.
 */
import {createRequire} from 'node:module';
import {pathToFileURL} from 'node:url';
import type Libsql from 'libsql';
import {StoreFailure} from './failure.js';

/** What can be bound to a statement, or read from one. */
type Value = string | number | null;

/** An open SQLite file. */
export type Database = {
	/** A frozen connection takes no locks and sees no later changes, so it must not be kept. */
	readonly isFrozen: boolean;
	/** Runs statements that take no values. */
	execute(sql: string): void;
	/** Runs one statement that writes, and gives the id of the last row inserted. */
	run(sql: string, ...values: Value[]): number;
	/** Runs one `select`, and gives each row as a list of its columns. */
	rows<Row extends Value[]>(sql: string, ...values: Value[]): Row[];
	/** Does all of the work or none of it, holding the write lock from the start. */
	transaction<Result>(work: () => Result): Result;
	close(): void;
};

/** How a file is opened, as an SQLite URI's query. libsql ignores its own `readonly` option, but obeys these. */
const modes = {write: 'mode=rw', read: 'mode=ro', frozen: 'immutable=1'} as const;

/** Loads the native library, which stays outside the bundle. */
export function loadSqlite(): typeof Libsql {
	try {
		return createRequire(import.meta.url)('libsql');
	} catch {
		throw new StoreFailure('unloadable');
	}
}

/** Opens libsql's own connection. */
function open(path: string, mode: keyof typeof modes): Libsql.Database {
	const Connection = loadSqlite();
	// SQLite takes no host in a URI, so a Windows share becomes part of the path.
	const {host, pathname} = pathToFileURL(path);
	try {
		return new Connection(`file://${host && `//${host}`}${pathname}?${modes[mode]}`);
	} catch {
		throw new StoreFailure('denied');
	}
}

/** Makes sure of a value's type at run time too. */
function bindable(value: Value): Value {
	return typeof value === 'string' || Number.isFinite(value) ? value : null;
}

/** Opens a file that exists. */
export function connect(path: string, mode: keyof typeof modes): Database {
	let connection: Libsql.Database | undefined = open(path, mode);
	const statements = new Map<string, Libsql.Statement>();

	function live(): Libsql.Database {
		if (!connection) throw new Error('The database is closed.');
		return connection;
	}

	/** Prepares each statement once. */
	function prepared(sql: string, prepare = () => live().prepare(sql)): Libsql.Statement {
		const statement = statements.get(sql) ?? prepare();
		statements.set(sql, statement);
		return statement;
	}

	/** Packs a query's rows into one blob of JSON: damaged text is then harmless, and many rows cross over faster. */
	function packed(sql: string): Libsql.Statement {
		const columns = live().prepare(sql).columns();
		const names = columns.map((_, index) => `c${index}`).join();
		return live()
			.prepare(
				`with found(${names}) as (${sql}) select cast(json_group_array(json_array(${names})) as blob) from found`,
			)
			.raw();
	}

	/** Uses a statement. One that fails is prepared afresh next time, as libsql would repeat its error. */
	function attempt<Result>(sql: string, use: () => Result): Result {
		try {
			return use();
		} catch (error) {
			statements.delete(sql);
			throw error;
		}
	}

	return {
		isFrozen: mode === 'frozen',
		execute: sql => void live().exec(sql),
		run: (sql, ...values) => attempt(sql, () => Number(prepared(sql).run(values.map(bindable)).lastInsertRowid)),
		rows: (sql, ...values) =>
			attempt(sql, () => {
				const [json] = prepared(sql, () => packed(sql)).get(values.map(bindable)) as [ArrayBuffer];
				return JSON.parse(Buffer.from(json).toString());
			}),
		transaction(work) {
			live().exec('begin immediate');
			try {
				const result = work();
				live().exec('commit');
				return result;
			} catch (error) {
				// After some failures, such as a full disk, SQLite has already rolled back.
				if (live().inTransaction) live().exec('rollback');
				throw error;
			}
		},
		close() {
			statements.clear();
			connection?.close();
			connection = undefined;
		},
	};
}
