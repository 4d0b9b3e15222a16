import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { unwrap } from '@dawat/api-client';
import { writeSheet } from '@dawat/guest-files';
import type { RunningDawat } from './throwaway-dawat.ts';

const GUEST_LIST = `Name,Mobile,Email,Party size
Farhana Rahman,01700000101,farhana@example.com,4
রহিমা খাতুন,০১৭০০-০০০১০২,rahima@example.com,1
`;

/** From a guest list to an answer, through the API of a new install, saying each step. */
export async function walkThrough({ url, api }: RunningDawat): Promise<void> {
  console.log(`1. Dawat is running at ${url}, and the owner has signed in.`);

  await unwrap(
    api.PUT('/api/admin/wedding', { body: { bride_name: 'Nusrat', groom_name: 'Tanvir' } }),
  );
  const event = await unwrap(
    api.POST('/api/admin/events', {
      body: {
        ceremony: 'walima',
        title_en: 'Walima',
        starts_at: `${new Date().getFullYear() + 1}-02-14T19:30`,
        venue: 'Lakeside Hall',
        host_name_1: 'Abdul Karim',
        host_phone: '01700000100',
      },
    }),
  );
  const params = { path: { event_id: event.id } };
  console.log(`2. Created the Walima, at ${event.public_url}`);

  const importFile = async (file: File): Promise<number> => {
    const upload = new FormData();
    upload.set('file', file);
    const { created } = await unwrap(
      api.POST('/api/admin/events/{event_id}/guest-imports', { params, body: upload as never }),
    );
    return created;
  };
  assert.equal(await importFile(new File([GUEST_LIST], 'guests.csv')), 2);
  assert.equal(await importFile(await workbookOf('Imam Saheb', '01700000103')), 1);
  console.log('3. Imported 2 guests from a CSV file, and 1 from a workbook.');

  const { guest_ids } = await unwrap(api.GET('/api/admin/events/{event_id}/guest-ids', { params }));
  const { messages, selected, deliverable } = await unwrap(
    api.POST('/api/admin/events/{event_id}/send-batches/compose', { params, body: { guest_ids } }),
  );
  const { batch_id, queued } = await unwrap(
    api.POST('/api/admin/events/{event_id}/send-batches', {
      params,
      body: { batch_id: randomUUID(), guest_ids, messages, override_quiet_hours: true },
    }),
  );
  assert.equal(queued, 2);
  console.log(`4. Approved the wording: ${selected} selected, ${deliverable} get an e-mail.`);

  const progress = () =>
    unwrap(api.GET('/api/admin/send-batches/{batch_id}', { params: { path: { batch_id } } }));
  for (let tries = 0; tries < 300 && !(await progress()).done; tries++) await sleep(100);
  assert.equal((await progress()).counts.sent, 2);
  console.log('5. The batch went out, to the rehearsal outbox.');

  const outbox = await unwrap(
    api.GET('/api/admin/outbox', { params: { query: { q: 'Farhana' } } }),
  );
  const mail = await unwrap(
    api.GET('/api/admin/outbox/{mail_id}', {
      params: { path: { mail_id: outbox.items[0]?.id ?? '' } },
    }),
  );
  const link = /http\S+\/i\/\w+/.exec(mail.text)?.[0] ?? assert.fail('The mail has no link.');
  assert.match(await (await fetch(link)).text(), /Farhana Rahman/);
  console.log(`6. Farhana opened the link in "${mail.subject}".`);

  const answer = new URLSearchParams({ answer: 'accept', party_size: '3' });
  const page = await (await fetch(`${link}/rsvp`, { method: 'POST', body: answer })).text();
  assert.match(page, /You are coming/);
  console.log('7. She accepted, for 3 of her 4 seats.');

  const summary = await unwrap(api.GET('/api/admin/events/{event_id}/summary', { params }));
  assert.deepEqual([summary.head_count, summary.pending], [3, 2]);
  console.log(
    `8. The head count is ${summary.head_count}, and ${summary.pending} have yet to answer.`,
  );
}

async function workbookOf(name: string, mobile: string): Promise<File> {
  const columns = [
    { heading: 'Name', width: 20, cell: () => name },
    { heading: 'Mobile', width: 20, cell: () => mobile },
  ];
  return new File([new Uint8Array(await writeSheet('xlsx', columns, [{}]))], 'guests.xlsx');
}
