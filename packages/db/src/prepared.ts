import type { Compilable, CompiledQuery, Kysely } from 'kysely';
import type pg from 'pg';
import type { DB } from './tables.ts';

type Db = Kysely<DB>;

const MOST_STATEMENTS = 500;
const marked = new Set<string>();
const statementNames = new Map<string, string>();

/** Stands for the argument at `index` while a query for `prepare` is built. */
class Argument {
  constructor(readonly index: number) {}
}

/**
 * For a hot query whose best plan does not depend on its arguments: it is built once, and planned
 * once on each connection. `build` may only place its arguments, never read them.
 */
export function prepare<Arguments extends unknown[], Result>(
  build: (db: Db, ...values: Arguments) => Compilable<Result>,
): (db: Db, ...values: Arguments) => Promise<Result[]> {
  let query: CompiledQuery<Result> | undefined;
  return async (db, ...values) => {
    if (!query) {
      query = build(db, ...(values.map((_, index) => new Argument(index)) as Arguments)).compile();
      marked.add(query.sql);
    }
    const parameters = query.parameters.map((value) =>
      value instanceof Argument ? values[value.index] : value,
    );
    return (await db.executeQuery<Result>({ ...query, parameters })).rows;
  };
}

function nameStatement(text: string): string | undefined {
  if (!statementNames.has(text) && statementNames.size < MOST_STATEMENTS) {
    statementNames.set(text, `s${statementNames.size}`);
  }
  return statementNames.get(text);
}

/** Kysely has no named statements, so the client names them: those that `prepare` made, or all. */
export function preparingClient(
  Client: typeof pg.Client,
  which: 'marked' | 'all',
): typeof pg.Client {
  return class extends Client {
    override query = ((text: string | pg.QueryConfig, ...rest: []) => {
      if (typeof text !== 'string') return super.query(text, ...rest);
      const name = which === 'all' || marked.has(text) ? nameStatement(text) : undefined;
      return super.query(name ? { name, text } : text, ...rest);
    }) as pg.Client['query'];
  };
}
