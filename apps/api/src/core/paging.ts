import { LIMITS } from '@dawat/domain';
import type { SelectQueryBuilder } from 'kysely';
import { type TArray, type TInteger, type TObject, type TSchema, Type } from 'typebox';
import { Optionals, Strict } from './schemas.ts';

export function Page<Item extends TSchema>(
  item: Item,
): TObject<{ total: TInteger; items: TArray<Item> }> {
  return Strict({ total: Type.Integer(), items: Type.Array(item) });
}

const DEFAULT_PAGE_SIZE = 50;

export const pagingFields = Optionals({
  limit: Type.Integer({ minimum: 1, maximum: LIMITS.page, default: DEFAULT_PAGE_SIZE }),
  offset: Type.Integer({ minimum: 0, maximum: 100_000_000, default: 0 }),
});

export interface Paging {
  limit?: number;
  offset?: number;
}

export function pageOf({ limit = DEFAULT_PAGE_SIZE, offset = 0 }: Paging): Required<Paging> {
  return { limit, offset };
}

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
