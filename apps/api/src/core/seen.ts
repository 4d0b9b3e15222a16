import { isDeepStrictEqual } from 'node:util';
import { Refusal } from '@dawat/domain';
import { type TObject, type TOptional, type TProperties, Type } from 'typebox';
import { Optionals } from './schemas.ts';

/** The `seen` field of a request that edits these fields. Its operation calls `refuseUnseen`. */
export function Seen<Fields extends TProperties>(
  fields: Fields,
): TOptional<TObject<ReturnType<typeof Optionals<Fields>>>> {
  return Type.Optional(
    Type.Object(Optionals(fields), {
      additionalProperties: false,
      description: 'Fields as you last read them. If one has changed since, the answer is 409.',
    }),
  );
}

export class ChangedMeanwhile extends Refusal {
  /** @param current What the fields of `seen` hold now. */
  constructor(readonly current: Record<string, unknown>) {
    const message =
      'Nothing was saved, because someone has just changed this. Look, and try again.';
    super('conflict', 'changed_meanwhile', message);
  }
}

/**
 * Refuses an edit that rests on values which no longer hold. Read `stored` under the write's lock.
 * A field that already holds what is `wanted` passes, so that a request can be repeated.
 * Call it before refusing bad values, which may be bad only because of the unseen change.
 */
export function refuseUnseen<Seen extends object>(
  seen: Seen | undefined,
  stored: { [Name in keyof NoInfer<Seen>]-?: unknown },
  wanted: { [Name in keyof NoInfer<Seen>]?: unknown },
): void {
  if (!seen) return;
  const names = Object.keys(seen) as (keyof Seen & string)[];
  const isChanged = names.some(
    (name) => ![seen[name], wanted[name]].some((value) => isDeepStrictEqual(value, stored[name])),
  );
  if (!isChanged) return;
  throw new ChangedMeanwhile(Object.fromEntries(names.map((n) => [n, stored[n]])));
}
