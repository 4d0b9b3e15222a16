import { type Static, Type } from 'typebox';
import { Id, Instant, Nullable, Strict, Text } from '../../core/schemas.ts';

export const Wait = Strict({ reason: Text, until: Nullable(Instant) });

const OldLinks = Strict({
  addresses: Type.Array(Text, { description: 'The public addresses that this site had before.' }),
  guests: Type.Integer({
    description: "Those who were given a link, but none at today's address.",
  }),
  events: Type.Array(Strict({ id: Id, title: Text, guests: Type.Integer() })),
});
export type OldLinks = Static<typeof OldLinks>;

export const Sender = Strict({
  pause: Nullable(Wait),
  can_resume: Type.Boolean({ description: 'The caller may end this pause.' }),
  lacks_transport: Type.Boolean({
    description: 'Real mail waits, and Dawat is not set up to send it.',
  }),
  old_links: Nullable(OldLinks),
});
export type Sender = Static<typeof Sender>;
