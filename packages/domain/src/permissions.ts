import { Refusal } from './refusal.ts';

export const ROLES = ['owner', 'co_host'] as const;
export type Role = (typeof ROLES)[number];

/** Whoever is doing something in the admin. */
export interface Actor {
  id: string;
  role: Role;
  /** The events given to this person. The owner has every event without being given any. */
  eventIds: readonly string[];
}

const HOSTS: readonly Role[] = ['owner', 'co_host'];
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
  'mail.view': HOSTS,
  'mail.send': HOSTS,
  'sender.resume': OWNER,
  'outbox.view': OWNER,
  'audit.view': HOSTS,
} as const;

export type Permission = keyof typeof HOLDERS;

/** Whether the actor holds a permission: on one event if it is named, else on at least their own. */
export function can(actor: Actor, permission: Permission, eventId?: string): boolean {
  if (!HOLDERS[permission].includes(actor.role)) return false;
  return eventId === undefined || (eventsInReach(actor)?.includes(eventId.toLowerCase()) ?? true);
}

export function authorize(actor: Actor, permission: Permission, eventId?: string): void {
  if (!can(actor, permission, eventId)) {
    throw new Refusal('forbidden', 'forbidden', 'Your role does not allow this.');
  }
}

/** The events that a list must keep within, or `null` for all of them. */
export function eventsInReach(actor: Actor): readonly string[] | null {
  return actor.role === 'owner' ? null : actor.eventIds;
}
