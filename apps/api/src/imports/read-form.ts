import type { Db } from '@dawat/db';
import { type Actor, checkFields, checkGuest, invalidFields, readPhoneRegion } from '@dawat/domain';
import { type GuestSheet, readGuestFile } from '@dawat/guest-files';
import { type EventRow, requireEvent } from '../events/queries.ts';
import { checkAssignment } from '../team/relatives.ts';
import { requireWedding } from '../wedding/queries.ts';
import { reviewRows } from './review-rows.ts';
import type { ImportDefaults, ImportForm } from './schemas.ts';
import { listFillable, suggestible } from './tick-events.ts';

export interface ReadForm {
  file: GuestSheet;
  defaults: ImportDefaults;
  /** Those of the tick columns, in their order, or else the one that was opened. */
  events: EventRow[];
}

/** Checks the form, and reads its file into rows for the events that the actor may fill. */
export async function readForm(
  db: Db,
  actor: Actor,
  eventId: string,
  { file, mapping, defaults = {}, phone_region, sheet, review }: ImportForm,
): Promise<ReadForm> {
  const opened = await requireEvent(db, actor, 'guest.import', eventId);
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
  const options = { phoneRegion, sheet, mapping, events: suggestible(fillable, opened) };
  const guests = await readGuestFile(file, options);
  const ticked = guests.columns.flatMap(({ event_id }) =>
    fillable.filter(({ id }) => id === event_id),
  );
  const events = ticked.length > 0 ? [...new Set(ticked)] : [opened];
  const inviter_id = defaults.inviter_id?.toLowerCase();
  for (const { id } of events)
    await checkAssignment(db, actor, id, inviter_id, 'defaults.inviter_id');
  return {
    events,
    file: { ...guests, rows: reviewRows(guests.rows, review) },
    defaults: { ...defaults, tags: checked.values.tags, inviter_id },
  };
}
