import { type Db, IS_INVITED, newToken, type Row } from '@dawat/db';
import { type RawBuilder, sql } from 'kysely';
import { IS_OF_WAVE } from './about.ts';
import { skipWaitingJobs } from './withdraw.ts';

/** For a query on `guest`: the link that opens their event alone. */
export const OWN_TOKEN = sql<string>`(
  select token from link where made_for = array[guest.id] and ended_by is null
)`;

export interface Link {
  token: string;
}

interface NewLink {
  household_id: string;
  /** The first event's guest comes first. */
  guest_ids: string[];
}

/**
 * The link for each message, in order, made if it is new. A message names the guest whom it is
 * about, then any others of their household that were chosen. Its link also opens the events that
 * were already sent and pass `isVisible`, a condition on `guest`. A deleted guest gets none.
 */
export async function linksToSend(
  db: Db,
  messages: string[][],
  isVisible: RawBuilder<boolean>,
): Promise<(Link | undefined)[]> {
  const { rows } = await sql<NewLink & { at: number; link: Link | null }>`
    select at::integer - 1 as at, household_id, guest_ids, (
        select json_build_object('token', token)
        from link where made_for = array(select unnest(guest_ids) order by 1) and ended_by is null
      ) as link
    from jsonb_array_elements(${JSON.stringify(messages)}::jsonb) with ordinality as message (chosen, at),
      -- The limit keeps each to a look-up by key.
      lateral (select id, household_id from guest where id = (chosen ->> 0)::uuid limit 1) as about,
      lateral (
        select array(
          select id from guest
          where household_id = about.household_id
            and (chosen ? id::text or ${isVisible} and ${IS_INVITED})
          order by id <> about.id, (select starts_at from event where id = event_id), id
        ) as guest_ids
        offset 0
      ) as opened
  `.execute(db);

  const missing = rows.filter(({ link }) => !link);
  const made = await makeLinks(db, missing);
  // Another sender made one of them first.
  if (made.length < missing.length) return linksToSend(db, messages, isVisible);

  const found = new Map(rows.map(({ at, link }) => [at, link ?? undefined]));
  for (const { at, token } of made) found.set(at, { token });
  return messages.map((_, at) => found.get(at));
}

/** Gives those that it made: none for guests who already have their link. */
async function makeLinks<Given extends NewLink>(
  db: Db,
  links: Given[],
): Promise<(Given & { token: string })[]> {
  if (links.length === 0) return [];
  const given = links.map((link) => ({
    ...link,
    token: newToken(),
    made_for: link.guest_ids.toSorted(),
  }));
  const { rows } = await sql<{ token: string }>`
    with given as (
      select * from json_to_recordset(${JSON.stringify(given)})
        as given (token text, household_id uuid, guest_ids uuid[], made_for uuid[])
    ), made as (
      insert into link (token, household_id, made_for)
      select token, household_id, made_for from given order by made_for
      on conflict (made_for) where ended_by is null do nothing
      returning token
    ), opened as (
      insert into link_guest (token, position, guest_id)
      select token, position - 1, guest_id
      from given, unnest(guest_ids) with ordinality as opened (guest_id, position)
      where (token in (select token from made)) is true
    )
    select token from made
  `.execute(db);
  const made = new Set(rows.map(({ token }) => token));
  return given.filter(({ token }) => made.has(token));
}

/** Gives each guest who has none the link that opens their event alone. */
export async function makeOwnLinks(
  db: Db,
  guests: { id: string; household_id: string }[],
): Promise<void> {
  await makeLinks(
    db,
    guests.map(({ id, household_id }) => ({ household_id, guest_ids: [id] })),
  );
}

/**
 * Ends the links that pass `which`, a condition on `link`, and gives their tokens. Mail that carried
 * one invites nobody and is not sent, and each guest gets a new link of their own.
 */
export async function endLinks(
  db: Db,
  which: RawBuilder<boolean>,
  endedBy: NonNullable<Row<'link'>['ended_by']>,
  now: Date,
): Promise<string[]> {
  const ended = await db
    .updateTable('link')
    .set({ ended_by: endedBy })
    .where('ended_by', 'is', null)
    .where(which)
    .returning('token')
    .execute();
  const tokens = ended.map(({ token }) => token);
  const isEnded = sql<boolean>`token = any(${tokens}::text[])`;

  const reason = endedBy === 'merge' ? 'guests_merged' : 'link_replaced';
  // A wave is worded as it leaves, and goes with a new link instead.
  await skipWaitingJobs(db, sql<boolean>`${isEnded} and not ${IS_OF_WAVE}`, reason, now);
  await db.updateTable('message_job').set({ token: null }).where(isEnded).execute();

  const guests = await db
    .selectFrom('place')
    .select(['id', 'household_id'])
    .where('id', 'in', db.selectFrom('link_guest').select('guest_id').where(isEnded))
    .execute();
  await makeOwnLinks(db, guests);
  return tokens;
}

interface Pair {
  keptId: string;
  mergedId: string;
}

interface Merge extends Pair {
  isSignUp: boolean;
  guests: Pair[];
  /** Guests who remain with the merged household, as do the links that open them. */
  staying?: string[];
}

/**
 * For a merge of two households, before any guest is moved or deleted. `guests` are those that become
 * one. A sign-up's links may be a stranger's, so they end.
 */
export async function mergeLinks(
  db: Db,
  { keptId, mergedId, isSignUp, guests, staying = [] }: Merge,
  now: Date,
): Promise<void> {
  const isMerged = sql<boolean>`household_id = ${mergedId} and not exists (
    select from link_guest where token = link.token and guest_id = any(${staying}::uuid[])
  )`;
  if (isSignUp) await endLinks(db, isMerged, 'merge', now);
  for (const guest of guests) {
    // Nobody holds the new link of a sign-up who is about to go.
    if (isSignUp) {
      await sql`delete from link where made_for = array[${guest.mergedId}::uuid] and ended_by is null`.execute(
        db,
      );
    } else {
      await sql`update link_guest set guest_id = ${guest.keptId} where guest_id = ${guest.mergedId}`.execute(
        db,
      );
    }
  }
  await db.updateTable('link').set({ household_id: keptId }).where(isMerged).execute();
}
