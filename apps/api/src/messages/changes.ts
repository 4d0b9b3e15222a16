import type { Db, Row } from '@dawat/db';
import { type Actor, eventEntry, HAND_CHANNELS, LIMITS, Refusal } from '@dawat/domain';
import { IS_OF_WAVE, isAboutEvents, KINDS_HOLDING_DETAILS } from '@dawat/worker';
import { sql } from 'kysely';
import { type Static, Type } from 'typebox';
import { recordAudit, soleId } from '../core/audit.ts';
import { type Context, inTransaction } from '../core/context.ts';
import type { Routes } from '../core/http/api.ts';
import { EventId, Id, OneOf, Strict } from '../core/schemas.ts';
import { readSelection } from '../guests/selection.ts';
import { countNotYetTold } from '../guests/standing.ts';
import { isAnnounced } from '../wedding/events/history.ts';
import { type EventRow, requireEvent } from '../wedding/events/queries.ts';
import { requireWedding } from '../wedding/queries.ts';

export const Audience = Strict({
  is_announced: Type.Boolean({ description: 'A guest has the invitation, or is about to.' }),
  waiting_mails: Type.Integer(),
  not_yet_told: Type.Integer({
    description: 'Guests who do not know of a move, a call-off or its end.',
  }),
  being_told: Type.Integer({ description: 'Those of them to whom the news is on its way.' }),
  is_back_on: Type.Boolean({ description: 'All of them believe that it is off.' }),
  calendar_sequence: Type.Integer({ description: 'The version of the details.' }),
  details: Type.String({ description: 'What there is to tell, as a message words it.' }),
});
export type Audience = Static<typeof Audience>;

export const ToldMarks = Strict({
  guest_ids: Type.Array(Id, { minItems: 1, maxItems: LIMITS.selection }),
  channel: OneOf(HAND_CHANNELS),
  calendar_sequence: Type.Optional(
    Type.Integer({ description: 'The version that they were told. An older one is refused.' }),
  ),
});
export type ToldMarks = Static<typeof ToldMarks>;

export const Marked = Strict({
  marked: Type.Integer({ description: 'Guests who needed no telling are passed over.' }),
});
export type Marked = Static<typeof Marked>;

export const changeRoutes: Routes = (app, context) => {
  app.get('/api/admin/events/:event_id/audience', {
    config: { permission: 'event.view' },
    schema: { operationId: 'getAudience', params: EventId, response: { 200: Audience } },
    handler: async ({ actor, params }) => {
      const event = await requireEvent(context.db, actor, 'event.view', params.event_id);
      return describeAudience(context.db, event);
    },
  });

  app.post('/api/admin/events/:event_id/told-marks', {
    config: { permission: 'guest.edit' },
    schema: {
      operationId: 'markTold',
      params: EventId,
      body: ToldMarks,
      response: { 200: Marked },
    },
    handler: ({ actor, params, body }) => markTold(context, actor, params.event_id, body),
  });
};

/** Records that somebody gave these guests the news. A repeat marks nobody. */
export function markTold(
  context: Context,
  actor: Actor,
  eventId: string,
  { guest_ids, channel, calendar_sequence }: ToldMarks,
): Promise<Marked> {
  return inTransaction(context, { events: [eventId], invitationsOf: guest_ids }, async (tx) => {
    const event = await requireEvent(tx.db, actor, 'guest.edit', eventId);
    if (calendar_sequence !== undefined && calendar_sequence !== event.calendar_sequence) {
      const message =
        'The event has changed again, so nobody was marked. Tell them the latest first.';
      throw new Refusal('conflict', 'details_changed', message);
    }
    const { guests } = await readSelection(tx.db, event.id, guest_ids);
    const marked = await insertToldMarks(tx.db, guests, {
      admin_user_id: actor.id,
      channel,
      version: event.calendar_sequence,
      marked_at: tx.clock.now(),
    });
    if (marked > 0) {
      await recordAudit(tx, actor, {
        action: 'guest.told',
        eventId,
        subjectId: soleId(guests),
        details: { marked, channel },
      });
    }
    return { marked };
  });
}

/** Marks those of the guests who are not yet told, and counts them. */
async function insertToldMarks(
  db: Db,
  guests: { id: string }[],
  mark: Pick<Row<'hand_mark'>, 'admin_user_id' | 'channel' | 'version' | 'marked_at'>,
): Promise<number> {
  const { numAffectedRows } = await sql`
    insert into hand_mark (invitation_id, admin_user_id, purpose, channel, version, marked_at)
    select invitation.id, ${mark.admin_user_id}, 'change', ${mark.channel}, ${mark.version}, ${mark.marked_at}
    from guest_not_yet_told join invitation using (guest_id)
    where guest_id = any(${guests.map(({ id }) => id)}::uuid[])
  `.execute(db);
  return Number(numAffectedRows);
}

async function describeAudience(db: Db, event: EventRow): Promise<Audience> {
  const { id: eventId, calendar_sequence } = event;
  const details = eventEntry({ wedding: await requireWedding(db), event }, 'en');
  const mail = await db
    .selectNoFrom([
      isAnnounced(eventId, sql`0`).as('is_announced'),
      sql<number>`(
        select count(*) from message_job
        where ${isAboutEvents([eventId])} and status = 'queued' and kind = any(${KINDS_HOLDING_DETAILS})
          and not ${IS_OF_WAVE}
      )`.as('waiting_mails'),
    ])
    .executeTakeFirstOrThrow();
  return { ...mail, ...(await countNotYetTold(db, eventId)), calendar_sequence, details };
}
