import { type Static, Type } from 'typebox';
import {
  Id,
  Instant,
  Nullable,
  OneOf,
  Optionals,
  pagingFields,
  Strict,
  Text,
} from '../http/schemas.ts';

const Reason = OneOf(['hard_bounce', 'complaint', 'opt_out']);

export const SuppressedGuest = Strict({
  guest_id: Id,
  event_id: Id,
  name: Text,
  email: Nullable(Text),
  phone: Nullable(Text),
  reason: Reason,
  since: Type.String({ ...Instant, description: 'When mail to the address was stopped.' }),
});
export type SuppressedGuest = Static<typeof SuppressedGuest>;

export const SuppressionQuery = Strict({
  ...Optionals({ event_id: Id, reason: Reason }),
  ...pagingFields,
});
export type SuppressionQuery = Static<typeof SuppressionQuery>;
