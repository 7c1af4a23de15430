/**
 * The only module that touches an SQLite library. Node has its own from 22.16, which needs nothing installed. Before that
 * it is libsql, which has no build for Windows on Arm. They read and write the same file.
 */
import {createRequire} from 'node:module';
import type Libsql from 'libsql';
import {StoreFailure} from './failure.js';

/** What can be bound to a statement, or read from one. */
export type Value = string | number | null;

/** A prepared statement. `first` gives the first column of the first row. */
export type Statement = Readonly<{
	columnCount(): number;
	run(values: Value[]): number | bigint;
	first(values: Value[]): unknown;
}>;

/** An open file. */
export type Connection = Readonly<{
	execute(sql: string): void;
	prepare(sql: string): Statement;
	isInTransaction(): boolean;
	close(): void;
}>;

/** Opens an SQLite URI. */
type Driver = (uri: string) => Connection;

/** The part of `node:sqlite` that is used. Node 20's types do not have it. */
type NodeSqlite = Readonly<{
	StatementSync: {prototype: object};
	DatabaseSync: new (
		uri: string,
	) => {
		isTransaction: boolean;
		exec(sql: string): void;
		close(): void;
		prepare(sql: string): {
			columns(): unknown[];
			run(...values: unknown[]): {lastInsertRowid: number | bigint};
			get(...values: unknown[]): object;
		};
	};
}>;

/** Node's own, if it has all that we need. Node 22 warns that it is experimental, which would scribble on the screen. */
function loadNodeSqlite(): NodeSqlite | undefined {
	const {emitWarning} = process;
	process.emitWarning = () => {};
	const sqlite = process.getBuiltinModule('node:sqlite') as NodeSqlite | undefined;
	process.emitWarning = emitWarning;
	return sqlite && 'columns' in sqlite.StatementSync.prototype ? sqlite : undefined;
}

function nodeDriver({DatabaseSync}: NodeSqlite): Driver {
	return uri => {
		const database = new DatabaseSync(uri);
		return {
			execute: sql => database.exec(sql),
			prepare(sql) {
				const statement = database.prepare(sql);
				// Some versions take `?1` for a name, and will not bind it by its place.
				const names = [...new Set(sql.match(/\?\d+/g))];
				const bound = (values: Value[]): unknown[] =>
					names.length > 0
						? [Object.fromEntries(names.map(name => [name, values[Number(name.slice(1)) - 1]]))]
						: values;
				return {
					columnCount: () => statement.columns().length,
					run: values => statement.run(...bound(values)).lastInsertRowid,
					first: values => Object.values(statement.get(...bound(values)))[0],
				};
			},
			isInTransaction: () => database.isTransaction,
			close: () => database.close(),
		};
	};
}

function libsqlDriver(Database: typeof Libsql): Driver {
	return uri => {
		const database = new Database(uri);
		return {
			execute: sql => void database.exec(sql),
			prepare(sql) {
				const statement = database.prepare(sql);
				return {
					columnCount: () => statement.columns().length,
					run: values => statement.run(values).lastInsertRowid,
					first: values => (statement.raw().get(values) as unknown[])[0],
				};
			},
			isInTransaction: () => database.inTransaction,
			close: () => void database.close(),
		};
	};
}

/** Loads whichever library this Node uses. libsql is native, and so stays outside the bundle. */
export function loadSqlite(): Driver {
	try {
		const own = loadNodeSqlite();
		return own ? nodeDriver(own) : libsqlDriver(createRequire(import.meta.url)('libsql'));
	} catch {
		throw new StoreFailure('unloadable');
	}
}
