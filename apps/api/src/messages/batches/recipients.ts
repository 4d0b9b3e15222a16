import type { Db, Row } from '@dawat/db';
import { type Exclusion, invalidFields, type Pane, type Template } from '@dawat/domain';
import { distinctIds } from '../../core/lists.ts';
import { isAmong } from '../../guests/queries.ts';
import { isInvited } from '../../guests/standing.ts';
import type { Excluded } from './schemas.ts';

export interface SelectedGuest extends Pane {
  id: string;
  name: string;
  invitation_id: string;
  link_version: number;
  exclusion: Exclusion | null;
}

/** Every selected id is a recipient, excluded or missing. */
export interface SortedSelection {
  guests: SelectedGuest[];
  recipients: SelectedGuest[];
  excluded: Excluded;
  missing: number;
}

export async function sortSelection(
  db: Db,
  event: Pick<Row<'event'>, 'id'>,
  guestIds: string[],
): Promise<SortedSelection> {
  const ids = distinctIds(guestIds);
  const guests = await db
    .selectFrom('guest')
    .innerJoin('invitation', 'invitation.guest_id', 'guest.id')
    .select(['guest.id', 'guest.event_id', 'guest.name'])
    .select(['guest.preferred_locale as locale', 'guest.invitation_type as type'])
    .select(['invitation.id as invitation_id', 'invitation.link_version'])
    .select(({ selectFrom }) =>
      selectFrom('guest_exclusion')
        .select('exclusion')
        .whereRef('guest_id', '=', 'guest.id')
        .as('exclusion'),
    )
    .where(isAmong(ids))
    .orderBy('invitation.id')
    .execute();

  const stranger = guests.find((guest) => guest.event_id !== event.id);
  if (stranger) {
    const message = `Guest ${stranger.id} belongs to another event. A batch is for one event.`;
    throw invalidFields([{ field: 'guest_ids', message }], 'guest_of_another_event');
  }
  const excluded = { no_address: 0, hard_bounce: 0, opted_out: 0 };
  for (const { exclusion } of guests) if (exclusion) excluded[exclusion] += 1;
  const recipients = guests.filter(({ exclusion }) => !exclusion);
  return { guests, recipients, excluded, missing: ids.length - guests.length };
}

/** Leaves out the uninvited too, unless the mail is their invitation. */
export async function narrowToKind(
  db: Db,
  selection: SortedSelection,
  kind: Template,
  rehearsal: boolean,
): Promise<SortedSelection> {
  if (kind === 'invitation') return selection;
  const rows = await db
    .selectFrom('guest')
    .innerJoin('invitation', 'invitation.guest_id', 'guest.id')
    .select('guest_id')
    .where(isAmong(selection.recipients.map(({ id }) => id)))
    .where(({ not }) => not(isInvited(rehearsal)))
    .execute();
  const uninvited = new Set(rows.map(({ guest_id }) => guest_id));
  return {
    ...selection,
    recipients: selection.recipients.filter(({ id }) => !uninvited.has(id)),
    excluded: { ...selection.excluded, not_invited: uninvited.size },
  };
}

export function inPane({ locale, type }: Pane): (guest: Pane) => boolean {
  return (guest) => guest.locale === locale && guest.type === type;
}
