import {
  DELIVERIES,
  EXCLUSIONS,
  GUEST_SOURCES,
  INVITATION_TYPES,
  LIMITS,
  LOCALES,
  REACHES,
  RSVP_STATUSES,
  SIDES,
  TO_DOS,
} from '@dawat/domain';
import { type Static, Type } from 'typebox';
import { pagingFields } from '../core/paging.ts';
import {
  ID_PATTERN,
  Id,
  Instant,
  Nullable,
  OneOf,
  Optionals,
  Strict,
  Text,
} from '../core/schemas.ts';
import { Seen } from '../core/seen.ts';
import { GuestWords } from '../wedding/questions/schemas.ts';

/** A household's optional details, which all its guests share. */
export const detailFields = {
  email: Nullable(Text),
  phone: Nullable(Text),
  postal_address: Nullable(Text),
  preferred_locale: OneOf(LOCALES),
  known_as: Nullable(Text),
  side: Nullable(OneOf(SIDES)),
  tags: Type.Array(Text),
  note: Nullable(Text),
  inviter_id: Nullable(Id),
};

export const seatFields = {
  invitation_type: OneOf(INVITATION_TYPES),
  max_party_size: Type.Integer({ minimum: 1, maximum: LIMITS.seats }),
  children: Type.Integer({
    minimum: 0,
    maximum: LIMITS.seats,
    description: 'How many of the seats are for children.',
  }),
};

const optional = { ...detailFields, ...seatFields };

export const GuestId = Strict({ guest_id: Id });

export const NewGuest = Strict({ name: Text, ...Optionals(optional) });
export type NewGuest = Static<typeof NewGuest>;

export const GuestChanges = Strict({
  ...Optionals({ name: Text, ...optional }),
  seen: Seen({ name: Text, ...optional }),
});
export type GuestChanges = Static<typeof GuestChanges>;

export const ListedGuest = Strict({
  id: Id,
  event_id: Id,
  household_id: Id,
  arrived: Type.Integer({ description: 'How many people have come through the door.' }),
  name: Text,
  ...optional,
  source: OneOf(GUEST_SOURCES),
  rsvp_status: OneOf(RSVP_STATUSES),
  is_unsure: Type.Boolean({ description: 'They said "not sure yet", and are still pending.' }),
  party_size: Nullable(Type.Integer()),
  delivery: OneOf(DELIVERIES),
  is_marked_sent: Type.Boolean({ description: 'Invited at the desk, and not by mail.' }),
  exclusion: Nullable(OneOf(EXCLUSIONS)),
  opened_at: Nullable(Instant),
  answered_at: Nullable(Instant),
});
export type ListedGuest = Static<typeof ListedGuest>;

export const Guest = Strict({
  ...ListedGuest.properties,
  invitation_url: Text,
  ...GuestWords.properties,
});
export type Guest = Static<typeof Guest>;

export const GuestFilters = Strict(
  Optionals({
    q: Type.String({
      maxLength: LIMITS.line,
      description: 'Words of a name, nickname, address, tag or note; or a phone in any spelling.',
    }),
    rsvp_status: OneOf(RSVP_STATUSES),
    invitation_type: OneOf(INVITATION_TYPES),
    preferred_locale: OneOf(LOCALES),
    side: OneOf([...SIDES, 'none']),
    tag: Type.String({ maxLength: LIMITS.line }),
    has_answered: Type.Boolean(),
    answered_from: Instant,
    answered_before: Instant,
    choice_id: Id,
    answered_question_id: Id,
    unanswered_question_id: Id,
    exclusion: OneOf(EXCLUSIONS),
    reach: OneOf(REACHES),
    delivery: OneOf(DELIVERIES),
    source: OneOf(GUEST_SOURCES),
    inviter_id: Type.String({
      pattern: `^(none|${ID_PATTERN})$`,
      description: "A relative's id, or `none`.",
    }),
    change: OneOf(['not_yet_told']),
    to_do: OneOf(TO_DOS),
  }),
);
export type GuestFilters = Static<typeof GuestFilters>;

export const GuestQuery = Strict({
  ...GuestFilters.properties,
  ...Optionals({
    event_id: Id,
    sort: OneOf(['name', '-name', 'added', '-added', 'answered', '-answered']),
  }),
  ...pagingFields,
});
export type GuestQuery = Static<typeof GuestQuery>;
