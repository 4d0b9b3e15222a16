import { isDeepStrictEqual } from 'node:util';
import type { Context } from './context.ts';

export interface AuditEntry {
  /** A noun and what happened to it: `guest.updated`. */
  action: `${string}.${string}`;
  eventId?: string;
  subjectId?: string;
  /** Counts, ids and field names. Never a guest's details: the log cannot be erased. */
  details?: Record<string, number | boolean | string | string[]>;
}

/** Call it in the transaction of the change. A `null` actor is the command line. */
export async function recordAudit(
  { db, clock }: Pick<Context, 'db' | 'clock'>,
  actor: { id: string } | null,
  { action, eventId, subjectId, details = {} }: AuditEntry,
): Promise<void> {
  if (!db.isTransaction) throw new Error(`${action} must be audited in its own transaction`);
  await db
    .insertInto('audit_entry')
    .values({
      at: clock.now(),
      actor_id: actor?.id,
      action,
      event_id: eventId,
      subject_id: subjectId,
      details,
    })
    .execute();
}

/** The subject of an entry about a selection, which has one only if one was selected. */
export function soleId(selected: { id: string }[]): string | undefined {
  return selected.length === 1 ? selected[0]?.id : undefined;
}

export function changedFields<Fields extends object>(
  before: Partial<Fields>,
  changes: Fields,
): (keyof Fields & string)[] {
  const names = Object.keys(changes) as (keyof Fields & string)[];
  return names.filter((name) => !isDeepStrictEqual(before[name], changes[name]));
}
