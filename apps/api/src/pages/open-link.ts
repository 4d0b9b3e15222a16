import { INVITED_AT, looksLikeToken, prepare, type Row } from '@dawat/db';
import { LEAST_TIME_TO_ANSWER_MS, NO_RSVP, notFound, type Rsvp } from '@dawat/domain';
import { sql } from 'kysely';
import type { Context } from '../core/context.ts';
import { membersOf, type StoredMember } from '../guests/households/members.ts';
import { whyClosed } from '../guests/links.ts';
import { RSVP } from '../wedding/questions/given.ts';
import { PAGE_VERSION, type ShownEvent, shownEventAt } from '../wedding/shown-event.ts';

/** A household at one of its link's events. */
export interface ShownGuest
  extends Pick<Row<'guest'>, 'name' | 'preferred_locale' | 'invitation_type'>,
    Pick<Row<'invitation'>, 'message'> {
  event: ShownEvent;
  /** 0 at the link's first event. */
  position: number;
  seats: number;
  members: StoredMember[];
  rsvp: Rsvp;
  is_opened: boolean;
  /** Null too while the deadline is so far off that it makes no difference. */
  invited_at: Date | null;
}

export interface OpenLink {
  token: string;
  /** Gives the page its name and language: the link's first guest who is not deleted. */
  lead: ShownGuest;
  /** In order of time. */
  guests: [ShownGuest, ...ShownGuest[]];
}

/** Most visits come before any answer, and gathering an empty one takes time. */
const RSVP_IF_ANY = sql<Rsvp | null>`case
  when status <> 'pending' or is_unsure or (select true from answer where invitation_id = invitation.id limit 1)
  then ${RSVP} end`;

const findGuests = prepare((db, token: string, soon: Date) =>
  db
    .selectFrom('link')
    .innerJoin('link_guest', 'link_guest.token', 'link.token')
    .innerJoinLateral(
      (eb) =>
        eb
          .selectFrom('guest')
          .innerJoin('invitation', 'invitation.guest_id', 'guest.id')
          .innerJoin('event', 'event.id', 'guest.event_id')
          .select(['name', 'preferred_locale', 'invitation_type', 'message', 'slug'])
          .select([
            // A host may have recorded a party above the seats, and the guest may keep it.
            sql<number>`greatest(max_party_size, party_size)`.as('seats'),
            sql<boolean>`opened_at is not null`.as('is_opened'),
            sql<Date | null>`case when rsvp_deadline < ${soon} then ${INVITED_AT} end`.as(
              'invited_at',
            ),
            membersOf('guest.household_id').as('members'),
            RSVP_IF_ANY.as('rsvp'),
            PAGE_VERSION,
          ])
          .whereRef('guest.id', '=', 'link_guest.guest_id')
          // Keeps each to a look-up by key.
          .limit(sql.lit(1))
          .as('shown'),
      (join) => join.onTrue(),
    )
    .select('position')
    .selectAll('shown')
    .where('link.token', '=', token)
    .where('ended_by', 'is', null)
    .orderBy('position'),
);

/** All that a personal page shows. One query, and one for each event on the first visit after its edit. */
export async function openLink({ db, clock }: Context, token: string): Promise<OpenLink> {
  if (!looksLikeToken(token)) throw notFound('invitation');
  const soon = new Date(clock.now().getTime() + LEAST_TIME_TO_ANSWER_MS);
  const found: ShownGuest[] = [];
  for (const row of await findGuests(db, token, soon)) {
    found.push(
      Object.assign(row, { event: await shownEventAt(db, row), rsvp: row.rsvp ?? NO_RSVP }),
    );
  }
  const [lead, ...others] = found;
  if (!lead) throw await whyClosed(db, token);
  const guests: OpenLink['guests'] = [lead, ...others];
  guests.sort((a, b) => a.event.starts_at.getTime() - b.event.starts_at.getTime());
  return { token, lead, guests };
}
