// A page posts back which acceptance it showed, since another member may answer while it is open.
import { createHash } from 'node:crypto';
import type { Rsvp, TypedRsvp } from '@dawat/domain';

/** Tells one acceptance from another. Empty while nobody is coming. */
export function stampOf(rsvp: Rsvp): string {
  if (rsvp.status !== 'accepted') return '';
  return createHash('sha256').update(JSON.stringify(rsvp)).digest('hex').slice(0, 8);
}

export function isStale({ seen }: TypedRsvp, saved: Rsvp): boolean {
  return seen !== undefined && seen !== stampOf(saved);
}

export function leavesAnyoneOut(rsvp: Rsvp, saved: Rsvp): boolean {
  const isSmaller = (rsvp.party_size ?? 0) < (saved.party_size ?? 0);
  return isSmaller || saved.member_ids.some((id) => !rsvp.member_ids.includes(id));
}
