import type { Locks } from '@dawat/db';
import {
  type Actor,
  checkFields,
  checkSeats,
  invalidFields,
  LIMITS,
  readTags,
  type Seats,
  settleSeats,
  valuesOrRefuse,
} from '@dawat/domain';
import { changedFields, recordAudit, soleId } from '../core/audit.ts';
import { type Context, inTransaction } from '../core/context.ts';
import { checkAssignment } from '../team/relatives.ts';
import { requireEvent } from '../wedding/events/queries.ts';
import type { ChangedGuests, DetailChanges, SelectionChanges, SharedDetails } from './selection.ts';
import { readSelection, type SelectedGuest } from './selection.ts';
import { writeGuests } from './write-guests.ts';

type Changes = Omit<SelectionChanges, 'guest_ids'>;

/** Gives every selected guest the same tags, seats, type, language, side or relative: all of them, or none. */
export function changeGuests(
  context: Context,
  actor: Actor,
  eventId: string,
  { guest_ids, ...typed }: SelectionChanges,
): Promise<ChangedGuests> {
  const locks: Locks = { named: 'households', events: [eventId], guests: guest_ids };
  return inTransaction(context, locks, async (tx) => {
    const event = await requireEvent(tx.db, actor, 'guest.edit', eventId);
    const changes = checkChanges(typed);
    await checkAssignment(tx.db, actor, event.id, changes.inviter_id);
    const { guests, missing } = await readSelection(tx.db, event.id, guest_ids);

    const outcomes = guests.map((guest) => {
      const offered = settleSeats(changes, guest);
      const next = {
        id: guest.id,
        household_id: guest.household_id,
        ...detailsAfter(guest, changes),
        ...keepingAcceptedSeats(guest, offered),
      };
      const keptSeats = next.max_party_size > offered.max_party_size;
      return { next, keptSeats, fields: changedFields(guest, next) };
    });
    const changed = outcomes.filter(({ fields }) => fields.length > 0);
    if (changed.length > 0) {
      await writeGuests(
        tx.db,
        changed.map(({ next }) => next),
      );
      const fields = [...new Set(changed.flatMap((outcome) => outcome.fields))];
      await recordAudit(tx, actor, {
        action: 'guest.selection_changed',
        eventId,
        subjectId: soleId(changed.map(({ next }) => next)),
        details: { changed: changed.length, fields },
      });
    }
    return {
      changed: changed.length,
      unchanged: guests.length - changed.length,
      missing,
      kept_seats: outcomes.filter(({ keptSeats }) => keptSeats).length,
    };
  });
}

export function checkChanges(typed: Changes): Changes {
  const { values, errors } = checkFields(typed, { add_tags: readTags, remove_tags: readTags });
  errors.push(...checkSeats(typed));
  if (errors.length === 0 && values.add_tags?.some((tag) => values.remove_tags?.includes(tag))) {
    errors.push({ field: 'remove_tags', message: 'A tag cannot be both added and removed.' });
  }
  return valuesOrRefuse({ values, errors });
}

type Named = SharedDetails & { name: string };

export function detailsAfter(stored: Named, changes: DetailChanges): SharedDetails {
  const {
    preferred_locale = stored.preferred_locale,
    inviter_id = stored.inviter_id,
    side = stored.side,
  } = changes;
  return { tags: tagsAfter(stored, changes), preferred_locale, inviter_id, side };
}

function tagsAfter(guest: Named, { add_tags = [], remove_tags = [] }: Changes): string[] {
  const tags = [...new Set([...guest.tags, ...add_tags])].filter(
    (tag) => !remove_tags.includes(tag),
  );
  if (tags.length > LIMITS.tagsPerGuest) {
    const message = `${guest.name} would have more than ${LIMITS.tagsPerGuest} tags.`;
    throw invalidFields([{ field: 'add_tags', message }]);
  }
  return tags;
}

/** A change to a whole list must not take back a seat that somebody has accepted. */
function keepingAcceptedSeats(guest: SelectedGuest, offered: Seats): Seats {
  const inUse = Math.min(guest.party_size ?? 0, guest.max_party_size);
  return inUse > offered.max_party_size
    ? { invitation_type: 'family', max_party_size: inUse }
    : offered;
}
