import {
  BULK_AUDIENCES,
  EXCLUSIONS,
  INVITATION_TYPES,
  JOB_STATUSES,
  LIMITS,
  LOCALES,
  TEMPLATES,
} from '@dawat/domain';
import { type Static, Type } from 'typebox';
import { pagingFields } from '../../core/paging.ts';
import { ByLocaleAndType, Id, Instant, Nullable, OneOf, Strict, Text } from '../../core/schemas.ts';
import { Wait } from '../sender/schemas.ts';

const Count = Type.Integer();
const Ids = Type.Array(Id, { minItems: 1, maxItems: LIMITS.selection });
const unlisted = Type.Optional(
  Type.Integer({ description: "In a batch to households: those on none of its events' lists." }),
);
const Message = Strict({ subject: Text, body: Text });
const Messages = ByLocaleAndType(Message);
const Excluded = Strict({
  no_address: Count,
  hard_bounce: Count,
  opted_out: Count,
  not_invited: Type.Optional(Type.Integer({ description: 'Absent for invitations.' })),
});
const Kind = OneOf(TEMPLATES);
export type Excluded = Static<typeof Excluded>;

const pane = { locale: OneOf(LOCALES), type: OneOf(INVITATION_TYPES) };
const Versions = Type.Record(Text, Count, {
  description: "Each event's `calendar_sequence`, by its id.",
});
export const WordedPane = Strict({
  ...pane,
  message: Message,
  standard: Message,
  versions: Versions,
});

export const BatchId = Strict({ batch_id: Id });
export const ComposeOptions = Strict({
  kind: Type.Optional(Kind),
  is_single: Type.Optional(
    Type.Boolean({ description: 'Forecast for the single send, which goes first.' }),
  ),
  from_batch_id: Type.Optional(
    Type.String({ ...Id, description: 'The batch whose wording `approved` should give.' }),
  ),
});
export type ComposeOptions = Static<typeof ComposeOptions>;

const toGuests = { guest_ids: Ids };
const toHouseholds = { household_ids: Ids, event_ids: Ids };
export const Selection = Strict({ ...toGuests, ...ComposeOptions.properties });
export const HouseholdSelection = Strict({ ...toHouseholds, ...ComposeOptions.properties });

const Part = Strict({ ids: Type.Array(Id), last_sent_at: Nullable(Instant) });
export type Part = Static<typeof Part>;
const parts = Type.Optional(
  Type.Array(Part, {
    description:
      'If one batch cannot hold them: those who can be mailed, by when they last had this `kind`.',
  }),
);
export const AudienceQuery = Strict({ audience: OneOf(BULK_AUDIENCES), kind: Type.Optional(Kind) });
export type AudienceQuery = Static<typeof AudienceQuery>;
export const AudienceGuests = Strict({ guest_ids: Type.Array(Id), parts });
export const HouseholdAudienceQuery = Strict({ ...AudienceQuery.properties, event_ids: Ids });
export const AudienceHouseholds = Strict({ household_ids: Type.Array(Id), parts });

const DailyCap = Strict({
  per_day: Type.Integer({ description: 'The part of the cap that this batch may use.' }),
  today: Type.Integer({ description: 'The mails of this batch that can go at once.' }),
  days: Type.Integer({ description: 'Counting today.' }),
});

const Timing = Strict({
  last_leaves_at: Instant,
  answers_close_at: Instant,
  starts_at: Instant,
  after_deadline: Type.Integer({
    description: 'Invitations that would leave after answers close.',
  }),
  too_late: Type.Integer({
    description: 'Mails that would be of no use by their turn, and not go.',
  }),
});

export const Composition = Strict({
  kind: Kind,
  calendar_sequence: Count,
  versions: Versions,
  selected: Count,
  deliverable: Count,
  excluded: Excluded,
  unlisted,
  missing: Count,
  already_answered: Type.Integer({
    description: 'Recipients of a follow-up who have answered, and will be skipped.',
  }),
  left_out: Type.Array(
    Strict({
      household_id: Id,
      name: Text,
      reason: OneOf([...EXCLUSIONS, 'not_invited', 'unlisted', 'already_answered']),
    }),
  ),
  events: Type.Array(Strict({ event_id: Id, recipients: Count })),
  already_invited: Type.Integer({ description: 'Recipients who have been sent an invitation.' }),
  already_waiting: Type.Integer({ description: 'Other recipients, with one still in the queue.' }),
  repeat_ids: Type.Array(Id, {
    description: 'The selected ids that already have this kind of mail about all of their events.',
  }),
  partly_repeated: Type.Integer({ description: 'Recipients who have it about some of them.' }),
  earlier_batches: Type.Array(Id, { description: 'Those of this kind, to any who are selected.' }),
  rehearsal: Type.Boolean(),
  daily_cap: Nullable(DailyCap),
  timing: Nullable(Timing),
  messages: Messages,
  approved: Type.Array(
    Strict({ ...WordedPane.properties, sent_at: Instant, event_ids: Type.Array(Id) }),
    { description: 'Each pane as it was last sent. `messages` is the standard text.' },
  ),
  panes: Type.Array(
    Strict({
      ...pane,
      recipients: Count,
      example_guest_id: Id,
      example_household_id: Id,
    }),
    { description: 'The panes that somebody will get, each with a guest to preview it for.' },
  ),
});
export type Composition = Static<typeof Composition>;

const trial = { message: Message, kind: Type.Optional(Kind) };
export const Draft = Strict({ guest_id: Id, ...trial });
export type Draft = Static<typeof Draft>;
export const HouseholdDraft = Strict({ household_id: Id, event_ids: Ids, ...trial });
export type HouseholdDraft = Static<typeof HouseholdDraft>;

export const Preview = Strict({ to_name: Text, subject: Text, text: Text, html: Text });
export type Preview = Static<typeof Preview>;

export const TestMail = Strict({ message_id: Id, to: Text, rehearsal: Type.Boolean() });
export type TestMail = Static<typeof TestMail>;

const sendOptions = {
  kind: Type.Optional(Kind),
  calendar_sequence: Type.Optional(
    Type.Integer({ description: "The composition's. Refused once the details have changed." }),
  ),
  earlier_batches: Type.Optional(
    Type.Array(Id, { description: "The composition's. Refused once there is another." }),
  ),
  rehearsal: Type.Optional(
    Type.Boolean({ description: "The composition's. Refused once the owner has switched." }),
  ),
  override_quiet_hours: Type.Optional(Type.Boolean()),
  wait_for_morning: Type.Optional(
    Type.Boolean({ description: 'In quiet hours, go when they end.' }),
  ),
};

export const SingleSend = Strict({ nonce: Id, message: Message, ...sendOptions });
export type SingleSend = Static<typeof SingleSend>;

export const BatchOrder = Strict({ batch_id: Id, messages: Messages, ...sendOptions });
export type BatchOrder = Static<typeof BatchOrder>;
export const NewBatch = Strict({ ...toGuests, ...BatchOrder.properties });
export const NewHouseholdBatch = Strict({
  ...toHouseholds,
  ...BatchOrder.properties,
  is_single: Type.Optional(
    Type.Boolean({ description: 'For one household: it goes ahead of the other batches.' }),
  ),
});

export const RecordedBatch = Strict({
  batch_id: Id,
  queued: Count,
  excluded: Excluded,
  unlisted,
  missing: Count,
});
export type RecordedBatch = Static<typeof RecordedBatch>;

export const Batch = Strict({
  ...RecordedBatch.properties,
  is_to_households: Type.Boolean(),
  is_single: Type.Boolean(),
  event_id: Type.String({ ...Id, description: 'The first of its events.' }),
  event_ids: Type.Array(Id),
  event_title: Type.String({ description: "All its events' titles." }),
  kind: Kind,
  guest_name: Nullable(Type.String({ description: 'The recipient, if there is only one.' })),
  sent_by: Nullable(Text),
  rehearsal: Type.Boolean(),
  created_at: Instant,
  stopped_at: Nullable(Instant),
  done: Type.Boolean({ description: 'No job is queued or sending.' }),
  counts: Strict({
    queued: Count,
    sending: Count,
    sent: Count,
    delivered: Count,
    bounced: Count,
    failed: Count,
    skipped: Count,
  }),
});
export type Batch = Static<typeof Batch>;

export const ListedBatch = Strict({ ...Batch.properties, wait: Nullable(Wait) });
export type ListedBatch = Static<typeof ListedBatch>;

export const BatchQuery = Strict({
  event_id: Type.Optional(Id),
  kind: Type.Optional(Kind),
  ...pagingFields,
});
export type BatchQuery = Static<typeof BatchQuery>;

export const Progress = Strict({
  ...ListedBatch.properties,
  seconds_left: Nullable(
    Type.Integer({ description: 'An estimate; `null` when done, held up or rehearsed.' }),
  ),
  problems: Type.Array(
    Strict({
      guest_id: Nullable(Id),
      household_id: Nullable(Id),
      name: Nullable(Type.String({ description: '`null` once the guest is deleted.' })),
      status: OneOf(JOB_STATUSES),
      reason: Nullable(Text),
    }),
  ),
  failed_guest_ids: Type.Array(Id, {
    description: 'Failed or bounced: the guests for a new batch.',
  }),
  failed_household_ids: Type.Array(Id),
});
export type Progress = Static<typeof Progress>;
