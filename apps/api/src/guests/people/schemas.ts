import { LIMITS } from '@dawat/domain';
import { type Static, Type } from 'typebox';
import { Id, Strict } from '../../core/schemas.ts';
import { ListedGuest } from '../schemas.ts';

export const OtherCeremonies = Strict({ items: Type.Array(ListedGuest) });

export const GuestsToInviteOn = Strict({
  guest_ids: Type.Array(Id, { minItems: 1, maxItems: LIMITS.selection }),
});

export const InvitedOn = Strict({
  added: Type.Integer(),
  already_listed: Type.Integer(),
  missing: Type.Integer({ description: 'Selected guests who have since been deleted.' }),
});
export type InvitedOn = Static<typeof InvitedOn>;
