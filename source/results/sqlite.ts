/**
 * An SQLite file, as the rest of the program uses it. Three things make libsql 0.5 abort, which cannot be caught: binding a boolean,
 * using a closed connection, and reading text that is not UTF-8. None of them can happen through here.
 */
import {pathToFileURL} from 'node:url';
import {StoreFailure} from './failure.js';
import {type Connection, loadSqlite, type Statement, type Value} from './sqlite-driver.js';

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
	/** Runs one `select`, and gives each column as a list. For very many rows, this is the faster way. */
	columns<Columns extends Value[][]>(sql: string, ...values: Value[]): Columns;
	/** Does all of the work or none of it, holding the write lock from the start. */
	transaction<Result>(work: () => Result): Result;
	close(): void;
};

/** How a file is opened, as an SQLite URI's query. libsql ignores its own `readonly` option, but obeys these. */
const modes = {write: 'mode=rw', read: 'mode=ro', frozen: 'immutable=1'} as const;

/** The SQL that packs the named columns into JSON, as a list of rows or a list of columns. */
const shapes = {
	rows: (names: string[]) => `json_group_array(json_array(${names}))`,
	columns: (names: string[]) => `json_array(${names.map(name => `json_group_array(${name})`)})`,
};

/** Opens the library's own connection. */
function open(path: string, mode: keyof typeof modes): Connection {
	const driver = loadSqlite();
	// SQLite takes no host in a URI, so a Windows share becomes part of the path.
	const {host, pathname} = pathToFileURL(path);
	try {
		return driver(`file://${host && `//${host}`}${pathname}?${modes[mode]}`);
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
	let connection: Connection | undefined = open(path, mode);
	const statements = new Map<string, Statement>();

	function live(): Connection {
		if (!connection) throw new Error('The database is closed.');
		return connection;
	}

	/** Prepares each statement once. */
	function prepared(sql: string, prepare = () => live().prepare(sql)): Statement {
		const statement = statements.get(sql) ?? prepare();
		statements.set(sql, statement);
		return statement;
	}

	/** Uses a statement. One that fails is prepared afresh next time, as libsql does not reset it. */
	function attempt<Result>(sql: string, use: () => Result): Result {
		try {
			return use();
		} catch (error) {
			statements.delete(sql);
			throw error;
		}
	}

	/** Reads what a query finds as one blob of JSON: damaged text is then harmless, and many rows cross over faster. */
	function select<Found>(sql: string, values: Value[], shape: keyof typeof shapes): Found {
		const name = `${shape} of ${sql}`;
		return attempt(name, () => {
			const statement = prepared(name, () => {
				const names = Array.from({length: live().prepare(sql).columnCount()}, (_, index) => `c${index}`);
				return live().prepare(
					`with found(${names}) as (${sql}) select cast(${shapes[shape](names)} as blob) from found`,
				);
			});
			const json = statement.first(values.map(bindable)) as Uint8Array;
			return JSON.parse(Buffer.from(json).toString());
		});
	}

	return {
		isFrozen: mode === 'frozen',
		execute: sql => live().execute(sql),
		run: (sql, ...values) => attempt(sql, () => Number(prepared(sql).run(values.map(bindable)))),
		rows: (sql, ...values) => select(sql, values, 'rows'),
		columns: (sql, ...values) => select(sql, values, 'columns'),
		transaction(work) {
			live().execute('begin immediate');
			try {
				const result = work();
				live().execute('commit');
				return result;
			} catch (error) {
				// After some failures, such as a full disk, SQLite has already rolled back.
				if (live().isInTransaction()) live().execute('rollback');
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
