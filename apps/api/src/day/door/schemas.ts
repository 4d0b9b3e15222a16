import { LIMITS } from '@dawat/domain';
import { type Static, Type } from 'typebox';
import { Id, Instant, Nullable, OneOf, Optionals, Strict, Text } from '../../core/schemas.ts';
import { Guest, ListedGuest } from '../../guests/schemas.ts';

const titles = { title_en: Text, title_bn: Nullable(Text) };

export const DoorEvent = Strict({ id: Id, ...titles, starts_at: Instant });

export const DoorCount = Strict({
  expected: Type.Integer({ description: 'People who said that they are coming.' }),
  arrived: Type.Integer({ description: 'People who have come, walk-ins included.' }),
  walk_ins: Type.Integer(),
});
export type DoorCount = Static<typeof DoorCount>;

const { id, event_id, name, known_as, rsvp_status, party_size, max_party_size, arrived } =
  ListedGuest.properties;

/** All that door staff may know of a guest. */
export const DoorGuest = Strict({
  id,
  event_id,
  name,
  known_as,
  rsvp_status,
  party_size,
  max_party_size,
  arrived,
  phone_ending: Nullable(Text),
});
export type DoorGuest = Static<typeof DoorGuest>;

export const DoorSearch = Strict({
  q: Type.String({
    maxLength: LIMITS.line,
    description: 'Words of a name or nickname, or a phone, of which the last four digits count.',
  }),
});

export const Code = Strict({ code: Type.String({ description: 'The text in a QR code.' }) });

export const Scan = Strict({
  outcome: OneOf(['found', 'other_ceremony', 'unknown']),
  ...Optionals({ guest: DoorGuest, ceremony: Strict(titles) }),
});
export type Scan = Static<typeof Scan>;

export const CheckIn = Strict({
  arrived: Type.Integer({ minimum: 0, maximum: LIMITS.capacity, description: 'How many in all.' }),
  ...Optionals({
    seen: Type.Integer({
      minimum: 0,
      description: 'The count that the door was showing. If it has changed, the newer one stays.',
    }),
    tap_id: Id,
  }),
});
export type CheckIn = Static<typeof CheckIn>;

/** Hosts are given the whole guest. */
export const CheckedInGuest = Strict({ ...Optionals(Guest.properties), ...DoorGuest.properties });
export type CheckedInGuest = Static<typeof CheckedInGuest>;

export const WalkInId = Strict({ event_id: Id, walk_in_id: Id });
export type WalkInId = Static<typeof WalkInId>;

export const WalkIn = Strict({ arrived: Type.Integer({ minimum: 1, maximum: LIMITS.capacity }) });
