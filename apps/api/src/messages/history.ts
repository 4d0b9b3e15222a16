import type { Db } from '@dawat/db';
import { type Actor, can } from '@dawat/domain';
import { sql } from 'kysely';
import { type Static, Type } from 'typebox';
import type { Routes } from '../core/http/api.ts';
import { inReach } from '../core/reach.ts';
import { Id, Instant, Nullable, OneOf, Strict, Text } from '../core/schemas.ts';
import { requireHousehold } from '../guests/households/queries.ts';
import { HouseholdId } from '../guests/households/schemas.ts';
import { TEAMMATE_NAME } from '../team/queries.ts';

const Happening = Strict({
  at: Instant,
  type: OneOf(['mail', 'mark', 'edit', 'opened', 'answered']),
  event_id: Nullable(Id),
  actor_name: Nullable(Text),
  what: Type.String({
    description: "A mail's kind, a mark's purpose, an edit's action or an answer.",
  }),
  outcome: Nullable(
    Type.String({ description: "A mail's status, a mark's channel or a recorded answer." }),
  ),
  fields: Type.Array(Text, { description: 'What an edit changed.' }),
});
type Happening = Static<typeof Happening>;

const MOST_SHOWN = 200;

export const historyRoutes: Routes = (app, { db }) => {
  app.get('/api/admin/households/:household_id/history', {
    config: { permission: 'audit.view' },
    schema: {
      operationId: 'getHouseholdHistory',
      params: HouseholdId,
      response: { 200: Strict({ items: Type.Array(Happening) }) },
    },
    handler: async ({ actor, params }) => ({
      items: await readHistory(db, actor, params.household_id),
    }),
  });
};

/** Latest first, and only of the events that the actor sees. */
async function readHistory(db: Db, actor: Actor, id: string): Promise<Happening[]> {
  const { guests } = await requireHousehold(db, actor, 'audit.view', id);
  const guestIds = guests.map((guest) => guest.id);
  const { rows } = await sql<Omit<Happening, 'at'> & { at: Date }>`
    with own as (
      select invitation.*, event_id from invitation join guest on guest.id = guest_id
      where guest_id = any(${guestIds}::uuid[])
    ), edit as (
      select * from audit_entry
      where subject_id = any(${[id, ...guestIds]}::uuid[])
        and (event_id is null or ${inReach(actor, 'audit_entry.event_id')})
    ), happening (at, turn, type, event_id, actor_id, what, outcome, fields) as (
      select at, sequence, 'edit', event_id, actor_id, action, details ->> 'status', details -> 'fields'
      from edit where action not like 'guest.marked%'
      union all
      select coalesce(finished_at, created_at), null, 'mail', own.event_id, admin_user_id, about.kind,
        case when rehearsal and job.status = 'sent' then 'rehearsed' else job.status end, null
      from own join message_guest as about using (guest_id) join message_job as job on job.id = job_id
      union all
      select marked_at, null, 'mark', event_id, admin_user_id, purpose, channel, null
      from own join hand_mark on invitation_id = own.id
      union all
      select opened_at, null, 'opened', event_id, null, 'opened', null, null from own where opened_at is not null
      union all
      select answered_at, null, 'answered', event_id, null, status, null, null from own
      where answered_at is not null and not exists (
        select from edit where subject_id = own.guest_id and action = 'guest.answer_recorded' and at >= answered_at
      )
    )
    select at, type, event_id, what, outcome, coalesce(fields, '[]') as fields,
      (select ${TEAMMATE_NAME} from admin_user where id = actor_id) as actor_name
    from happening order by at desc, turn desc limit ${MOST_SHOWN}
  `.execute(db);
  const isShown = (field: string): boolean =>
    field !== 'owner_note' || can(actor, 'household.owner_note');
  return rows
    .filter(({ fields }) => fields.length === 0 || fields.some(isShown))
    .map((row) => ({ ...row, at: row.at.toISOString(), fields: row.fields.filter(isShown) }));
}
