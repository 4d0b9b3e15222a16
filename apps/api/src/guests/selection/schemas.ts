import { LIMITS } from '@dawat/domain';
import { type Static, Type } from 'typebox';
import { Id, Optionals, Strict, Text } from '../../core/schemas.ts';
import { GuestChanges } from '../schemas.ts';

const { invitation_type, max_party_size, preferred_locale, inviter_id } = GuestChanges.properties;
const Tags = Type.Array(Text, { maxItems: LIMITS.tagsPerGuest });
const missing = Type.Integer({ description: 'Selected guests who were already deleted.' });

export const Selection = Strict({
  guest_ids: Type.Array(Id, { minItems: 1, maxItems: LIMITS.selection }),
});

export const SelectionChanges = Strict({
  ...Selection.properties,
  ...Optionals({ add_tags: Tags, remove_tags: Tags }),
  invitation_type,
  max_party_size,
  preferred_locale,
  inviter_id,
});
export type SelectionChanges = Static<typeof SelectionChanges>;

export const ChangedGuests = Strict({
  changed: Type.Integer(),
  unchanged: Type.Integer(),
  missing,
  kept_seats: Type.Integer({
    description: 'Guests left with more seats than asked for, since their party has accepted them.',
  }),
});
export type ChangedGuests = Static<typeof ChangedGuests>;

export const DeletedGuests = Strict({ deleted: Type.Integer(), missing });
export type DeletedGuests = Static<typeof DeletedGuests>;
