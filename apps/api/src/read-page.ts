import type { SelectQueryBuilder } from 'kysely';
import { type Paging, pageOf } from './http/schemas.ts';

/** One page of the `ordered` rows, counted side by side with all that `matches`. */
export async function readPage<
  Tables,
  Table extends keyof Tables,
  Joined,
  Shown extends keyof Joined,
  Row,
>(
  paging: Paging,
  matches: SelectQueryBuilder<Tables, Table, object>,
  ordered: SelectQueryBuilder<Joined, Shown, Row>,
): Promise<{ total: number; rows: Row[] }> {
  const { limit, offset } = pageOf(paging);
  const [{ total }, rows] = await Promise.all([
    matches
      .select((eb) => eb.fn.countAll().as('total'))
      .$castTo<{ total: number }>()
      .executeTakeFirstOrThrow(),
    ordered.limit(limit).offset(offset).execute(),
  ]);
  return { total, rows: rows as Row[] };
}
