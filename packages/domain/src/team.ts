import { checkFields } from './fields.ts';
import { LIMITS } from './limits.ts';
import type { Role } from './permissions.ts';
import type { FieldError } from './refusal.ts';
import { line } from './text.ts';

/** The roles that the owner can give. */
export const TEAM_ROLES = ['co_host', 'inviter', 'door'] as const;

export const JOIN_LINK_DAYS = 7;
export const RESET_LINK_MINUTES = 30;

export interface TeammateFields {
  name: string;
  role: (typeof TEAM_ROLES)[number];
  event_ids: string[];
}

/** The others are signed in by their link alone. */
export function usesPassword(role: Role): boolean {
  return role === 'owner' || role === 'co_host';
}

export function checkTeammate(typed: TeammateFields): {
  values: TeammateFields;
  errors: FieldError[];
} {
  const { values, errors } = checkFields(typed, {
    name: line(LIMITS.name),
    event_ids: (ids) => [...new Set(ids.map((id) => id.toLowerCase()))].sort(),
  });
  const message = faultInEvents(values);
  return { values, errors: message ? [...errors, { field: 'event_ids', message }] : errors };
}

function faultInEvents({ role, event_ids: { length } }: TeammateFields): string | false {
  if (role === 'co_host') return length === 0 && 'Give a co-host at least one event.';
  if (role === 'door') return length !== 1 && 'Give door staff one event.';
  return length > 0 && 'An inviter is given guests, not events.';
}
