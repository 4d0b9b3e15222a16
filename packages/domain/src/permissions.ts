import { Refusal } from './refusal.ts';

export const ROLES = ['owner', 'co_host', 'inviter', 'door'] as const;
export type Role = (typeof ROLES)[number];

/** Whoever is doing something in the admin. */
export interface Actor {
  id: string;
  role: Role;
  /** The events given to this person, or for an inviter, those of their guests. The owner has all. */
  eventIds: readonly string[];
}

const HOSTS: readonly Role[] = ['owner', 'co_host'];
const INVITERS: readonly Role[] = [...HOSTS, 'inviter'];
const OWNER: readonly Role[] = ['owner'];

const HOLDERS = {
  'wedding.view': HOSTS,
  'wedding.edit': OWNER,
  'event.create': OWNER,
  'event.view': HOSTS,
  'event.edit': HOSTS,
  'event.delete': HOSTS,
  'guest.view': HOSTS,
  'guest.edit': HOSTS,
  'guest.import': HOSTS,
  'guest.export': HOSTS,
  'guest.delete': HOSTS,
  // An inviter holds these for their own guests alone: see `authorizeOnGuest` and `inviterInReach`.
  'guest.look_up': INVITERS,
  'guest.correct': INVITERS,
  'guest.invite': INVITERS,
  'guest.check_in': [...HOSTS, 'door'] as readonly Role[],
  // As a whole, or for good. A co-host only takes a household off her events' lists.
  'household.delete': OWNER,
  'household.owner_note': OWNER,
  'team.manage': OWNER,
  'mail.view': HOSTS,
  'mail.send': HOSTS,
  'sender.resume': OWNER,
  'outbox.view': OWNER,
  'install.back_up': OWNER,
  'install.check': OWNER,
  'install.mail': OWNER,
  'guest.erase_all': OWNER,
  'audit.view': HOSTS,
} as const;

export type Permission = keyof typeof HOLDERS;

export function roleHolds(role: Role, permission: Permission): boolean {
  return HOLDERS[permission].includes(role);
}

/** Whether the actor holds a permission: on one event if it is named, else on at least their own. */
export function can(actor: Actor, permission: Permission, eventId?: string): boolean {
  if (!roleHolds(actor.role, permission)) return false;
  return eventId === undefined || (eventsInReach(actor)?.includes(eventId.toLowerCase()) ?? true);
}

export function authorize(actor: Actor, permission: Permission, eventId?: string): void {
  if (!can(actor, permission, eventId)) throw forbidden();
}

export function authorizeOnGuest(
  actor: Actor,
  permission: Permission,
  guest: { event_id: string; inviter_id: string | null },
): void {
  authorize(actor, permission, guest.event_id);
  const inviterId = inviterInReach(actor);
  if (inviterId !== null && guest.inviter_id !== inviterId) throw forbidden();
}

/** The relative to whose guests a list must keep, or `null` for every guest of the actor's events. */
export function inviterInReach(actor: Actor): string | null {
  return actor.role === 'inviter' ? actor.id : null;
}

export function forbidden(): Refusal {
  return new Refusal('forbidden', 'forbidden', 'Your role does not allow this.');
}

/** The events that a list must keep within, or `null` for all of them. */
export function eventsInReach(actor: Actor): readonly string[] | null {
  return actor.role === 'owner' ? null : actor.eventIds;
}
