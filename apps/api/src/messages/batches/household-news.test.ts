import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { startWithInvitedAunt } from '../../testing/household-mail.ts';

test('households hear of a call-off and a return in their own words', async () => {
  const { owner, aunt, events, send } = await startWithInvitedAunt({
    Holud: '02-10',
    Akd: '02-11',
    Walima: '02-12',
  });
  const event_ids = Object.values(events).map(({ id }) => id);
  const selection = { kind: 'change', household_ids: [aunt.id], event_ids };
  const callOff = (method, title) =>
    owner[method](`/api/admin/events/${events[title].id}/call-off`);
  async function tell() {
    const { messages } = (await owner.post('/api/admin/send-batches/compose', selection)).body;
    await owner.post('/api/admin/send-batches', { ...selection, batch_id: randomUUID(), messages });
    const [{ subject, text }] = await send();
    return `${subject}\n${text}`;
  }

  await callOff('post', 'Holud');
  expect(await tell()).toMatch(/^Called off: Holud, .*we have called off the following/s);
  await callOff('delete', 'Holud');
  expect(await tell()).toMatch(/^Going ahead: Holud, .*will take place after all/s);

  await callOff('post', 'Holud');
  await callOff('post', 'Akd');
  expect(await tell()).toMatch(/^Change of details: .*we have called off.*Holud.*Akd/s);
  await callOff('delete', 'Akd');
  await callOff('post', 'Walima');
  expect(await tell()).toMatch(/have changed.*Akd \(going ahead.*Walima \(called off/s);
});
