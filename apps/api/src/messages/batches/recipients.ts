import type { Db, Row } from '@dawat/db';
import { type Actor, type Exclusion, invalidFields, type Pane, type Template } from '@dawat/domain';
import { type RawBuilder, sql } from 'kysely';
import { distinctIds, indexBy } from '../../core/lists.ts';
import { householdInReach } from '../../core/reach.ts';
import { isAmong } from '../../guests/queries.ts';
import { isInvited, THINKS_IT_OFF } from '../../guests/standing.ts';
import type { Excluded } from './schemas.ts';
import type { Scope, Target } from './scope.ts';

export interface SelectedGuest
  extends Pane,
    Pick<Row<'guest'>, 'id' | 'event_id' | 'household_id' | 'name'>,
    Pick<Row<'invitation'>, 'status'> {
  invitation_id: string;
  /** Read only for a change notice, and `null` unless they are not yet told. */
  thinks_it_off: boolean | null;
  exclusion: Exclusion | 'not_invited' | null;
}

type Guests = [SelectedGuest, ...SelectedGuest[]];

/** One message: to a household, about these of its guests, in the order of their events. */
export interface Recipient extends Pane {
  name: string;
  guests: Guests;
  exclusion: SelectedGuest['exclusion'];
}

/** Every selected id is a recipient, excluded, unlisted or missing. */
export interface SortedSelection {
  /** The recipients and the excluded. */
  selected: Recipient[];
  recipients: Recipient[];
  excluded: Excluded;
  /** Households on none of the events' lists. */
  unlisted: Pick<Row<'household'>, 'id' | 'name'>[];
  missing: number;
}

export async function sortSelection(
  db: Db,
  actor: Actor,
  scope: Scope,
  target: Target,
  kind: Template,
): Promise<SortedSelection> {
  const ids = selectedIds(target);
  const selected = await listRecipients(db, scope, guestsOf(target), kind);
  if (scope.ownEvent)
    refuseStrangers(
      selected.flatMap(({ guests }) => guests),
      scope.ownEvent.id,
    );
  const listed = new Set(selected.map((recipient) => idOf(scope, recipient)));
  const others = ids.filter((id) => !listed.has(id));
  const unlisted = scope.ownEvent ? [] : await listHouseholds(db, actor, others);

  const count = (reason: Recipient['exclusion']): number =>
    selected.filter(({ exclusion }) => exclusion === reason).length;
  return {
    selected,
    recipients: selected.filter(({ exclusion }) => !exclusion),
    excluded: {
      no_address: count('no_address'),
      hard_bounce: count('hard_bounce'),
      opted_out: count('opted_out'),
      ...(kind !== 'invitation' && { not_invited: count('not_invited') }),
    },
    unlisted,
    missing: others.length - unlisted.length,
  };
}

export function selectedIds(target: Target): string[] {
  return distinctIds('guest_ids' in target ? target.guest_ids : target.household_ids);
}

/** As it was selected. */
export function idOf({ ownEvent }: Scope, { guests: [first] }: Recipient): string {
  return ownEvent ? first.id : first.household_id;
}

/** A condition on `guest`. */
export function guestsOf(target: Target): RawBuilder<boolean> {
  if ('guest_ids' in target) return isAmong(target.guest_ids);
  return sql`guest.household_id = any(${target.household_ids}::uuid[])
    and guest.event_id = any(${target.event_ids}::uuid[])`;
}

function refuseStrangers(guests: { id: string; event_id: string }[], eventId: string): void {
  const stranger = guests.find((guest) => guest.event_id !== eventId);
  if (!stranger) return;
  const message = `Guest ${stranger.id} belongs to another event. A batch is for one event.`;
  throw invalidFields([{ field: 'guest_ids', message }], 'guest_of_another_event');
}

export function inPane({ locale, type }: Pane): (reader: Pane) => boolean {
  return (reader) => reader.locale === locale && reader.type === type;
}

/** For a condition on `guest`. The uninvited are excluded too, unless it is their invitation or news that they lack. */
export async function listRecipients(
  db: Db,
  { events, ownEvent, rehearsal }: Scope,
  which: RawBuilder<boolean>,
  kind: Template,
): Promise<Recipient[]> {
  const uninvited =
    kind === 'invitation'
      ? sql`null`
      : sql`case when thinks_it_off is null and not ${isInvited(rehearsal)} then 'not_invited' end`;
  const thinksItOff = kind === 'change' ? THINKS_IT_OFF : sql`null::boolean`;
  const { rows } = await sql<SelectedGuest>`
    select guest.id, event_id, household_id, name, preferred_locale as locale, invitation_type as type,
      invitation.id as invitation_id, status, thinks_it_off,
      coalesce((select exclusion from guest_exclusion where guest_id = guest.id), ${uninvited}) as exclusion
    from guest, lateral (select * from invitation where guest_id = guest.id limit 1) as invitation,
      lateral (select ${thinksItOff} as thinks_it_off limit 1) as news
    where ${which}
    order by household_id, array_position(${events.map(({ id }) => id)}::uuid[], event_id)
  `.execute(db);
  const readers = indexBy(rows, (guest) => [ownEvent ? guest.id : guest.household_id]);
  return [...readers.values()].map((guests) => addressTo(guests as Guests, kind));
}

/** Who a kind of mail is of use to. Should that be none of a household's guests, the sender says so. */
const IS_MEANT: Partial<Record<Template, (guest: SelectedGuest) => boolean>> = {
  change: ({ thinks_it_off }) => thinks_it_off !== null,
  nudge: ({ status }) => status === 'pending',
  reminder: ({ status }) => status === 'pending' || status === 'accepted',
};

/** Leaves out the events about which the household must not or need not be written to. */
function addressTo(all: Guests, kind: Template): Recipient {
  const narrow = (guests: Guests, test?: (guest: SelectedGuest) => boolean): Guests => {
    const [first, ...rest] = test ? guests.filter(test) : [];
    return first ? [first, ...rest] : guests;
  };
  const guests = narrow(
    narrow(all, ({ exclusion }) => !exclusion),
    IS_MEANT[kind],
  );
  const [{ name, locale, exclusion }] = guests;
  // "You and your family" must be true of every event that follows it.
  const type = guests.every((guest) => guest.type === 'family') ? 'family' : 'single';
  return { name, locale, type, guests, exclusion };
}

function listHouseholds(db: Db, actor: Actor, ids: string[]): Promise<SortedSelection['unlisted']> {
  return db
    .selectFrom('household')
    .select(['id', 'name'])
    .where(sql<boolean>`id = any(${ids}::uuid[])`)
    .where(householdInReach(actor))
    .execute();
}
