import type { Row } from '@dawat/db';
import type { Actor } from '@dawat/domain';
import { sql } from 'kysely';
import type { Context } from '../../core/context.ts';
import { candidatesOf, listCandidates } from '../../guests/duplicates/queries.ts';
import { isRecognisable, Recogniser } from '../../guests/households/identity.ts';
import { mergeHouseholds } from '../merging/merge-households.ts';

const IS_REAL = sql`not exists (
  select from guest join event on event.id = event_id where household_id = household.id and is_sample
)`;

/** Merges into each restored household any that was added in its absence, with its name and a contact. */
export async function mergeThoseAddedAgain(
  tx: Context,
  actor: Actor,
  deletion: Row<'deletion'>,
  restoredIds: string[],
): Promise<void> {
  const list = async (which: unknown): ReturnType<typeof listCandidates> =>
    (await listCandidates(tx.db, sql`${candidatesOf(actor)} and ${which} and ${IS_REAL}`)).filter(
      isRecognisable,
    );
  const added = await list(
    sql`created_at > (select created_at from deletion where id = ${deletion.id})`,
  );
  if (added.length === 0) return;
  const restored = new Recogniser(await list(sql`id = any(${restoredIds}::uuid[])`));
  for (const household of added) {
    const kept = restored.find(household);
    if (kept && !restoredIds.includes(household.id))
      await mergeHouseholds(tx, actor, { keep_id: kept.id, merge_id: household.id });
  }
}
