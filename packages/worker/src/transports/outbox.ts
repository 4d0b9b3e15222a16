import type { Db } from '@dawat/db';
import type { Clock } from '@dawat/domain';
import { sql } from 'kysely';
import { HAS_GUESTS } from '../about.ts';
import type { OutgoingMail, SendResult, Transport } from './transport.ts';

/** Rehearsal: the mail goes to a table that the owner can read, and nowhere else. */
export function outboxTransport(db: Db, clock: Clock): Transport {
  async function keep(mail: OutgoingMail): Promise<SendResult> {
    const { jobId, to, subject, text, html, calendar } = mail;
    // The lock waits for a deletion of the guest, which must leave no mail of theirs behind.
    await sql`
      insert into outbox_mail (
        job_id, to_name, to_address, subject, text, html,
        calendar_filename, calendar_content, created_at
      )
      select id, ${to.name}, ${to.address}, ${subject}, ${text}, ${html},
        ${calendar?.filename ?? null}, ${calendar?.content ?? null}, ${clock.now()}
      from message_job
      where id = ${jobId} and (kind = 'test' or ${HAS_GUESTS} and (batch_id is null or body_text is not null))
      for no key update
      on conflict do nothing
    `.execute(db);
    return { kind: 'sent' };
  }

  return {
    prepare: async (mail) => ({ kind: 'ready', send: () => keep(mail), cancel: () => {} }),
  };
}
