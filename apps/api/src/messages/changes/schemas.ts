import { HAND_CHANNELS, LIMITS } from '@dawat/domain';
import { type Static, Type } from 'typebox';
import { Id, OneOf, Strict } from '../../core/schemas.ts';

export const Audience = Strict({
  is_announced: Type.Boolean({ description: 'A guest has the invitation, or is about to.' }),
  waiting_mails: Type.Integer(),
  not_yet_told: Type.Integer({ description: 'Guests who hold an old time or venue.' }),
});
export type Audience = Static<typeof Audience>;

export const ToldMarks = Strict({
  guest_ids: Type.Array(Id, { minItems: 1, maxItems: LIMITS.selection }),
  channel: OneOf(HAND_CHANNELS),
});
export type ToldMarks = Static<typeof ToldMarks>;

export const Marked = Strict({
  marked: Type.Integer({ description: 'Guests who needed no telling are passed over.' }),
});
export type Marked = Static<typeof Marked>;
