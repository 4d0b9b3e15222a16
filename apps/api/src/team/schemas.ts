import { ROLES, TEAM_ROLES } from '@dawat/domain';
import { type Static, Type } from 'typebox';
import { Id, Instant, Nullable, OneOf, Optionals, Strict, Text } from '../core/schemas.ts';
import { Seen } from '../core/seen.ts';
import { credentialFields } from './sign-in/schemas.ts';

const EventIds = Type.Array(Id, { maxItems: 1_000 });

export const MemberId = Strict({ member_id: Id });

export const NewMember = Strict({
  name: Text,
  role: OneOf(TEAM_ROLES),
  event_ids: Type.Optional(EventIds),
});
export type NewMember = Static<typeof NewMember>;

export const MemberChanges = Strict({
  ...Optionals(NewMember.properties),
  seen: Seen(NewMember.properties),
});
export type MemberChanges = Static<typeof MemberChanges>;

export const Member = Strict({
  id: Id,
  name: Text,
  email: Nullable(Text),
  role: OneOf(TEAM_ROLES),
  event_ids: EventIds,
  access: OneOf(['link_waiting', 'joined', 'needs_link', 'ended']),
  guests: Type.Integer({ description: 'How many guests are assigned to them.' }),
});
export type Member = Static<typeof Member>;

export const JoinLink = Strict({ join_url: Text, expires_at: Instant });
export type JoinLink = Static<typeof JoinLink>;

export const AddedMember = Strict({ ...Member.properties, ...JoinLink.properties });
export type AddedMember = Static<typeof AddedMember>;

export const Relative = Strict({
  id: Id,
  name: Text,
  event_ids: Type.Array(Id, { description: 'The events whose guests they can be given.' }),
  stranded: Type.Integer({ description: 'Guests of theirs whom they can no longer see.' }),
});
export type Relative = Static<typeof Relative>;

export const JoinToken = Strict({ token: Type.String({ maxLength: 1_000 }) });

export const Joining = Strict({ ...JoinToken.properties, ...Optionals(credentialFields) });
export type Joining = Static<typeof Joining>;

export const JoinOffer = Strict({ name: Text, role: OneOf(ROLES) });
export type JoinOffer = Static<typeof JoinOffer>;
