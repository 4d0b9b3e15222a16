import { createEvent } from '@dawat/testing';
import { expect, test } from 'vitest';
import { startApp } from '../../testing/app.ts';

const PATH = '/api/admin/household-export';

test('the whole wedding is a row for each household, and a column for each event that one sees', async () => {
  const { db, owner, signInAs } = await startApp();
  const holud = await createEvent(db, { title_en: 'Holud', starts_at: '2030-02-12T13:00Z' });
  const walima = await createEvent(db, { title_en: 'Walima' });
  const add = async (fields) => (await owner.post('/api/admin/households', fields)).body;
  const millers = await add({
    name: 'The Millers',
    side: 'bride',
    owner_note: 'Owe us a visit',
    members: [{ name: 'Ann' }, { name: 'Zoë', is_child: true }],
    guests: [{ event_id: holud.id }, { event_id: walima.id, max_party_size: 5 }],
  });
  const rina = await add({ name: 'Rina' });
  await owner.put(`/api/admin/guests/${millers.guests[1].id}/rsvp`, {
    status: 'accepted',
    party_size: 4,
  });
  const lines = ({ bytes }) => bytes.toString().trim().split('\r\n');

  const [headings, ...rows] = lines(await owner.get(PATH, { format: 'csv' }));
  expect(headings).toContain(
    'Side,Member names,Known as,Tags,Postal address,Note,Holud,Walima,Answer: Holud,',
  );
  expect(rows).toEqual([
    expect.stringMatching(/^Rina,,,English,+[\w-]+\/\w+$/),
    expect.stringMatching(
      /^The Millers,,,English,Bride's,"?Ann; Zoë \(child\)"?,,,,,2,5,No answer,0,0,,,,Coming,4,0,/,
    ),
  ]);
  expect(lines(await owner.post(PATH, { format: 'csv', household_ids: [rina.id] }))).toHaveLength(
    2,
  );

  const coHost = await signInAs('co_host', [holud]);
  const hers = lines(await coHost.get(PATH, { format: 'csv', links: true })).join('\n');
  expect(hers).toContain('/i/');
  expect(hers).not.toMatch(/Walima|Rina|Owe us|Coming,4/);
  const shared = db
    .selectFrom('invitation')
    .select('guest_id')
    .where('link_shared_at', 'is not', null);
  expect(await shared.execute()).toEqual([{ guest_id: millers.guests[0].id }]);
});
