import { type Static, Type } from 'typebox';
import { Id, Optionals, Strict, Text } from '../../core/schemas.ts';
import { Guest } from '../../guests/schemas.ts';

const { rsvp_status, party_size, answers } = Guest.properties;

const Picks = Type.Object(
  Optionals({
    name: Text,
    phone: Text,
    email: Text,
    rsvp_status,
    party_size,
    answers,
    message: Text,
  }),
  {
    additionalProperties: false,
    description:
      "The self-registered guest's values to take over, exactly as `getGuest` gave them.",
  },
);
export type Picks = Static<typeof Picks>;

export const Merge = Strict({ keep_id: Id, merge_id: Id, take: Type.Optional(Picks) });
export type Merge = Static<typeof Merge>;
