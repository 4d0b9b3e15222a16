import type { Db } from '@dawat/db';
import {
  type Actor,
  authorize,
  can,
  checkFields,
  checkGuest,
  eventsInReach,
  invalidFields,
  isColumnField,
  readPhoneRegion,
} from '@dawat/domain';
import { type Answers, type GuestSheet, type Mapping, readGuestFile } from '@dawat/guest-files';
import { checkAssignment } from '../../team/relatives.ts';
import { type EventRow, listEvents, requireEvent } from '../../wedding/events/queries.ts';
import { requireWedding } from '../../wedding/queries.ts';
import { reviewRows } from './review-rows.ts';
import type { ImportDefaults, ImportForm } from './schemas.ts';

export interface ReadForm {
  file: GuestSheet;
  defaults: ImportDefaults;
  /** Those of the tick columns and sheets, in their order, or else the one that was opened. */
  events: EventRow[];
  answers?: Answers;
  /** Whether a row with no event becomes a household on no list, which only the owner sees. */
  mayBeUnlisted: boolean;
}

/** Checks the form, and reads its file into rows for the events that the actor may fill. */
export async function readForm(
  db: Db,
  actor: Actor,
  eventId: string | undefined,
  { file, mapping, defaults = {}, phone_region, sheet, encoding, answers, review }: ImportForm,
): Promise<ReadForm> {
  const opened = eventId ? await requireEvent(db, actor, 'guest.import', eventId) : undefined;
  const mayBeUnlisted = !opened && !eventsInReach(actor);
  const fillable = await listFillable(db, actor, mapping ?? {});
  const region = checkFields(
    { phone_region: phone_region ?? (await requireWedding(db)).phone_region },
    { phone_region: readPhoneRegion },
  );
  const phoneRegion = region.values.phone_region;
  const checked = checkGuest(defaults, phoneRegion);
  const errors = [
    ...region.errors,
    ...checked.errors.map(({ field, message }) => ({ field: `defaults.${field}`, message })),
  ];
  if (errors.length > 0) throw invalidFields(errors);
  const guests = await readGuestFile(file, {
    phoneRegion,
    encoding,
    sheet,
    mapping,
    answers,
    events: suggestible(fillable, opened),
    eventId: opened?.id,
    mayBeUnlisted,
  });
  const eventIds = guests.eventIds ?? [opened?.id];
  const events = eventIds.flatMap((named) => fillable.filter(({ id }) => id === named));
  const inviter_id = defaults.inviter_id?.toLowerCase();
  for (const id of events.length > 0 ? events.map((event) => event.id) : [[]])
    await checkAssignment(db, actor, id, inviter_id, 'defaults.inviter_id');
  return {
    events,
    answers,
    mayBeUnlisted,
    file: { ...guests, rows: reviewRows(guests.rows, review) },
    defaults: { ...defaults, tags: checked.values.tags, inviter_id },
  };
}

/** The events that a heading may name: those that could be meant without being chosen. */
function suggestible(events: EventRow[], opened?: EventRow): EventRow[] {
  return events.filter(
    ({ id, is_sample, called_off_at }) =>
      id === opened?.id || (is_sample === (opened?.is_sample ?? false) && !called_off_at),
  );
}

/** The events that the actor may fill. Refuses a mapping that names any other. */
async function listFillable(db: Db, actor: Actor, mapping: Mapping): Promise<EventRow[]> {
  const events = (await listEvents(db, actor)).filter(({ id }) => can(actor, 'guest.import', id));
  for (const [letter, target] of Object.entries(mapping)) {
    if (target === null || isColumnField(target) || events.some(({ id }) => id === target))
      continue;
    if (/^[\da-f-]{36}$/.test(target)) authorize(actor, 'guest.import', target);
    const message = 'This is neither a field nor the id of an event.';
    throw invalidFields([{ field: `mapping.${letter}`, message }]);
  }
  return events;
}
