import type { Db } from '@dawat/db';
import { Refusal, type Template } from '@dawat/domain';
import { type RawBuilder, sql } from 'kysely';
import { idOf, type Recipient } from './recipients.ts';
import type { Composition } from './schemas.ts';
import type { Scope } from './scope.ts';

/** For a query on `guest_mail`: it has gone, or is about to. */
export function isLiveMail(kind: Template, rehearsal: boolean): RawBuilder<boolean> {
  return sql`guest_mail.kind = ${kind} and guest_mail.rehearsal = ${rehearsal}
    and guest_mail.status in ('queued', 'sending', 'sent', 'delivered')`;
}

/** The batches that have sent this kind of mail to any of these guests. A condition on `guest`. */
export async function listEarlierBatches(
  db: Db,
  { rehearsal }: Scope,
  which: RawBuilder<boolean>,
  kind: Template,
): Promise<string[]> {
  const { rows } = await sql<{ batch_id: string }>`
    select distinct batch_id from guest_mail
    where guest_id = any(array(select guest.id from guest where ${which}))
      and batch_id is not null and ${isLiveMail(kind, rehearsal)}
    order by batch_id
  `.execute(db);
  return rows.map(({ batch_id }) => batch_id);
}

export function refuseSentMeanwhile(earlier: string[], known: string[]): void {
  const seen = new Set(known.map((id) => id.toLowerCase()));
  if (earlier.every((id) => seen.has(id))) return;
  throw new Refusal(
    'conflict',
    'sent_meanwhile',
    'Another batch has just gone to some of the same guests. Nothing was sent.',
  );
}

type Repeats = Pick<
  Composition,
  'already_invited' | 'already_waiting' | 'repeat_ids' | 'partly_repeated'
>;

/** Who would get what they already have. A rehearsal reached nobody, so it does not count. */
export async function findRepeats(
  db: Db,
  scope: Scope,
  recipients: Recipient[],
  kind: Template,
): Promise<Repeats> {
  const ids = recipients.flatMap(({ guests }) => guests.map(({ id }) => id));
  const deliveries = await db
    .selectFrom('guest_delivery')
    .select(['guest_id', 'delivery', 'is_invited'])
    .where(sql<boolean>`guest_id = any(${ids}::uuid[])`)
    .execute();
  const wholly = (rows: { guest_id: string | null }[]): Recipient[] => {
    const has = new Set(rows.map(({ guest_id }) => guest_id));
    return recipients.filter(({ guests }) => guests.every(({ id }) => has.has(id)));
  };
  const invited = deliveries.filter(({ is_invited }) => is_invited);
  const either = deliveries.filter(
    ({ is_invited, delivery }) => is_invited || delivery === 'waiting',
  );
  const earlier =
    kind === 'invitation'
      ? either
      : [...(await listSent(db, ids, kind)), ...listUnaffected(recipients)];
  const has = new Set(earlier.map(({ guest_id }) => guest_id));
  const repeated = wholly(earlier);
  const touched = recipients.filter(({ guests }) => guests.some(({ id }) => has.has(id)));
  return {
    already_invited: wholly(invited).length,
    already_waiting: wholly(either).length - wholly(invited).length,
    repeat_ids: repeated.map((recipient) => idOf(scope, recipient)),
    partly_repeated: touched.length - repeated.length,
  };
}

/** Beside those who are not yet told of a change: those to whom its notice would be no news. */
function listUnaffected(recipients: Recipient[]): { guest_id: string }[] {
  // Nobody tracks what those who declined know.
  const guests = recipients
    .flatMap((recipient) => recipient.guests)
    .filter(({ status }) => status === 'pending' || status === 'accepted');
  const unaffected = guests.filter(({ thinks_it_off }) => thinks_it_off === null);
  return unaffected.length < guests.length ? unaffected.map(({ id }) => ({ guest_id: id })) : [];
}

async function listSent(db: Db, ids: string[], kind: Template): Promise<{ guest_id: string }[]> {
  // The notice of an earlier change is other news.
  const isSameNews = sql`${kind !== 'change'} or (
    select version from message_guest as told where (told.job_id, told.guest_id) = (guest_mail.job_id, guest_mail.guest_id)
  ) = (select calendar_sequence from event join place on event_id = event.id where place.id = guest_mail.guest_id)`;
  const { rows } = await sql<{ guest_id: string }>`
    select guest_id from guest_mail
    where guest_id = any(${ids}::uuid[]) and ${isLiveMail(kind, false)} and (${isSameNews})
  `.execute(db);
  return rows;
}
