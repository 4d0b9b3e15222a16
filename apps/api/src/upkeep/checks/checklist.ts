import type { Db } from '@dawat/db';
import { type Static, Type } from 'typebox';
import { Strict } from '../../core/schemas.ts';

export const Checklist = Strict({
  has_event: Type.Boolean(),
  has_guests: Type.Boolean(),
  has_rehearsed: Type.Boolean(),
  has_invited: Type.Boolean(),
});

/** How far the family is on the way to its first invitation. Only a rehearsal may use the sample. */
export async function getChecklist(db: Db): Promise<Static<typeof Checklist>> {
  const ownEvents = db
    .selectFrom('event')
    .select('id')
    .where('is_sample', '=', false)
    .where('deletion_id', 'is', null);
  const ownGuests = db.selectFrom('guest').select('id').where('event_id', 'in', ownEvents);
  const rehearsed = db.selectFrom('outbox_mail').select('job_id');
  const invited = db
    .selectFrom('guest')
    .innerJoin('guest_delivery', 'guest_id', 'guest.id')
    .select('guest_id')
    .where('event_id', 'in', ownEvents)
    .where('is_invited', '=', true);
  return db
    .selectNoFrom(({ exists }) => [
      exists(ownEvents).$castTo<boolean>().as('has_event'),
      exists(ownGuests).$castTo<boolean>().as('has_guests'),
      exists(rehearsed).$castTo<boolean>().as('has_rehearsed'),
      exists(invited).$castTo<boolean>().as('has_invited'),
    ])
    .executeTakeFirstOrThrow();
}
