import { sql } from 'kysely';

/** For a query on `guest`: they were mailed or marked sent, or they answered or registered. */
export const IS_INVITED = sql<boolean>`(select is_invited from guest_delivery where guest_id = guest.id)`;

/** For a query on `invitation`: when it was last mailed or marked sent, if ever. */
export const INVITED_AT = sql<Date | null>`greatest(
  (
    select max(sent.finished_at) from guest_mail as sent
    where sent.guest_id = invitation.guest_id and sent.kind = 'invitation' and not sent.rehearsal
      and sent.status in ('sent', 'delivered') and sent.has_live_link
  ),
  (
    select max(mark.marked_at) from hand_mark as mark
    where mark.invitation_id = invitation.id and mark.purpose = 'invitation'
  )
)`;
