import {
  type EventFields,
  HOST_NAME_PLACEHOLDER,
  HOST_PHONE_PLACEHOLDER,
  isBlank,
  toWallTime,
} from '@dawat/domain';
import type { UseFormReturnType } from '@mantine/form';
import {
  type Draft,
  editedFields,
  keysOf,
  pick,
  toDraft,
  toGreetingsDraft,
} from '../../../ui/drafts.ts';

type EditableEvent = Omit<EventFields, 'theme'>;

/** Times are what the venue's clocks show, so the browser's own zone plays no part. */
export type EventDraft = Draft<EditableEvent>;
export type EventForm = UseFormReturnType<EventDraft>;

export const BLANK_EVENT: EventDraft = {
  ceremony: 'wedding',
  title_en: '',
  title_bn: '',
  starts_at: '',
  ends_at: '',
  time_zone: '',
  venue: '',
  venue_bn: '',
  address: '',
  address_bn: '',
  map_url: '',
  dress_code: '',
  information: '',
  rsvp_deadline: '',
  capacity: null,
  invitation_messages: toGreetingsDraft({}),
  open_rsvp: false,
  host_name_1: '',
  host_name_2: '',
  host_phone: '',
};

export function editableOf(event: EventFields): EditableEvent {
  return pick(event, keysOf(BLANK_EVENT));
}

export function toEventDraft(event: EditableEvent, weddingZone: string): EventDraft {
  const onClocks = (instant: string | null): string =>
    instant ? toWallTime(instant, event.time_zone ?? weddingZone) : '';
  return {
    ...toDraft(event, keysOf(BLANK_EVENT)),
    starts_at: onClocks(event.starts_at),
    ends_at: onClocks(event.ends_at),
    rsvp_deadline: onClocks(event.rsvp_deadline).slice(0, 10),
    invitation_messages: toGreetingsDraft(event.invitation_messages),
  };
}

/** What to send. With a new zone go the times on screen, since those are what the admin means. */
export function changesBetween(before: EventDraft, after: EventDraft): Partial<EventDraft> {
  const edited = editedFields(before, after);
  const { starts_at, ends_at, rsvp_deadline } = after;
  return 'time_zone' in edited ? { starts_at, ends_at, rsvp_deadline, ...edited } : edited;
}

export function obstacleToSaving({ host_name_1 }: EventDraft): string | undefined {
  return isBlank(host_name_1) ? 'Name at least one host.' : undefined;
}

export function placeholderWarning(value: string): string | undefined {
  const isPlaceholder = value === HOST_NAME_PLACEHOLDER || value === HOST_PHONE_PLACEHOLDER;
  return isPlaceholder
    ? 'This is a placeholder. Replace it before sending invitations.'
    : undefined;
}
