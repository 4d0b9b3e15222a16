import { ROLES, TEAM_ROLES } from '@dawat/domain';
import { type Static, Type } from 'typebox';
import { Id, Instant, Nullable, OneOf, Optionals, Strict, Text } from '../core/schemas.ts';
import { Seen } from '../core/seen.ts';
import { credentialFields } from './sign-in/schemas.ts';

const EventIds = Type.Array(Id, { maxItems: 1_000 });

export const TeammateId = Strict({ member_id: Id });

export const NewTeammate = Strict({
  name: Text,
  role: OneOf(TEAM_ROLES),
  event_ids: Type.Optional(EventIds),
});
export type NewTeammate = Static<typeof NewTeammate>;

export const TeammateChanges = Strict({
  ...Optionals(NewTeammate.properties),
  seen: Seen(NewTeammate.properties),
});
export type TeammateChanges = Static<typeof TeammateChanges>;

export const Teammate = Strict({
  id: Id,
  name: Text,
  email: Nullable(Text),
  role: OneOf(TEAM_ROLES),
  event_ids: EventIds,
  access: OneOf(['link_waiting', 'joined', 'needs_link', 'ended']),
  guests: Type.Integer({ description: 'How many guests are assigned to them.' }),
});
export type Teammate = Static<typeof Teammate>;

export const JoinLink = Strict({ join_url: Text, expires_at: Instant });
export type JoinLink = Static<typeof JoinLink>;

export const AddedTeammate = Strict({ ...Teammate.properties, ...JoinLink.properties });
export type AddedTeammate = Static<typeof AddedTeammate>;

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
