import type { Db } from '@dawat/db';

export interface Registered {
  guest_id: string;
  name: string;
  phone: string | null;
  email: string | null;
  party_size: number | null;
}

/** The guests that this form made, the latest first, unless their link has since been replaced. */
export function findByForm(db: Db, formHashes: Buffer[]): Promise<Registered[]> {
  return db
    .selectFrom('invitation')
    .innerJoin('guest', 'guest.id', 'invitation.guest_id')
    .select(['invitation.guest_id', 'invitation.party_size', 'name', 'phone', 'email'])
    .where('invitation.form_hash', 'in', formHashes)
    .where('guest.source', '=', 'self')
    .where('invitation.link_version', '=', 1)
    .orderBy('guest.created_at', 'desc')
    .execute();
}
