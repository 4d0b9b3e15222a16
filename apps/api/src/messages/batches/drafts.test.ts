import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { pane, startWithGuests } from '../../testing/batches.ts';
import { startWithTwoFamilies } from '../../testing/two-families.ts';

const wordingOf = (word) => [
  { locale: 'en', type: 'single', message: pane(word), standard: pane('Standard'), versions: {} },
];

/** An open composer. */
function device(client, scope = {}) {
  const path = `/api/admin/draft?${new URLSearchParams({ kind: 'invitation', ...scope })}`;
  const writer = randomUUID();
  return {
    read: async () => (await client.get(path)).body,
    save: (word, revision = null) =>
      client.put(path, { wording: word ? wordingOf(word) : [], revision, writer }),
  };
}

test('a draft is replaced or removed only by its writer, or by one who has read it', async () => {
  const { owner, rows } = await startWithGuests();
  const [laptop, phone] = [device(owner), device(owner)];
  const first = (await laptop.save('First')).body;
  // As after an answer that never arrived.
  const second = (await laptop.save('Second')).body;
  for (const [word, revision] of [['Phone'], ['Phone', first.revision], [null, first.revision]])
    expect((await phone.save(word, revision)).body.code).toBe('newer_draft');
  expect((await phone.read()).wording).toEqual(wordingOf('Second'));

  expect((await phone.save('Phone', second.revision)).status).toBe(200);
  expect((await laptop.save('Third', second.revision)).status).toBe(409);
  await phone.save(null);
  expect(await rows('draft')).toEqual([]);
});

test('each kind and scope has its own draft, and an erased event or household takes its own', async () => {
  const { owner, event, eventPath, guests, rows } = await startWithGuests();
  const [{ household_id }] = guests;
  const scopes = [{}, { kind: 'thanks' }, { event_id: event.id }, { household_id }];
  for (const [at, scope] of scopes.entries()) await device(owner, scope).save(`Draft ${at}`);
  for (const [at, scope] of scopes.entries())
    expect((await device(owner, scope).read()).wording).toEqual(wordingOf(`Draft ${at}`));

  await owner.delete(`/api/admin/households/${household_id}?erase=true`);
  await owner.delete(`${eventPath}?confirm_title=${encodeURIComponent(event.title_en)}`);
  const [deletion] = await rows('deletion');
  await owner.delete(`/api/admin/deletions/${deletion.id}`);
  expect(await rows('draft')).toMatchObject(Array(2).fill({ event_id: null, household_id: null }));
});

test("a co-host sees neither the owner's draft, nor a wording about an event hidden from them", async () => {
  const { owner, callers, ours, theirs } = await startWithTwoFamilies();
  await device(owner).save('Private');
  expect((await device(callers.co_host).read()).wording).toEqual([]);

  const { household_id, event_id } = ours.ids;
  const selection = { household_ids: [household_id], event_ids: [event_id], kind: 'thanks' };
  const send = (word, event_ids) =>
    owner.post('/api/admin/send-batches', {
      ...{ ...selection, event_ids, batch_id: randomUUID(), override_quiet_hours: true },
      messages: {
        en: { single: pane(word), family: pane(word) },
        bn: { single: pane(word), family: pane(word) },
      },
    });
  await send('Ours', [event_id]);
  expect((await send('Both', [event_id, theirs.ids.event_id])).status).toBe(202);
  const { body } = await callers.co_host.post('/api/admin/send-batches/compose', selection);
  expect(body.approved.map(({ message }) => message)).toEqual(Array(4).fill(pane('Ours')));
  expect(JSON.stringify(body)).not.toContain(theirs.ids.event_id);
});
