import { expect, test } from 'vitest';
import { startWithGuests } from '../../testing/batches.ts';

const OLD = {
  title_bn: 'পুরোনো নাম',
  venue_bn: 'পুরোনো হল',
  address: 'Road 1',
  address_bn: 'পুরোনো সড়ক',
  map_url: 'https://maps.example/old',
  invitation_messages: { en: { single: 'Come' }, bn: { single: 'পুরোনো কথা' } },
};

async function start() {
  const guest = { preferred_locale: 'bn', phone: '+8801700000201' };
  const app = await startWithGuests([guest], { event: OLD });
  const { owner, anyone, event, eventPath, guests } = app;
  const link = `/i/${guests[0].invitation.token}`;
  return {
    ...app,
    edit: async (changes) => (await owner.patch(eventPath, changes)).body,
    /** All that is made for a guest who reads Bangla. */
    async texts() {
      const replies = {
        page: await anyone.get(link),
        public: await anyone.get(`/e/${event.slug}`, { lang: 'bn' }),
        calendar: await anyone.get(`${link}/calendar.ics`, { lang: 'bn' }),
        mail: await app.compose(),
        print: await owner.post(`${eventPath}/print/invitations`, {
          guest_ids: app.guest_ids,
          layout: 'cards',
        }),
        desk: await owner.post(`${eventPath}/desk-turn`, { purpose: 'invitation' }),
      };
      return Object.entries(replies).map(([name, { status, body }]) => {
        expect(status, name).toBe(200);
        const text = body.messages ? JSON.stringify(body.messages.bn) : body;
        return [name, text.replaceAll('\r\n ', '')];
      });
    },
  };
}

test('nothing that was written for an earlier value reaches a guest', async () => {
  const { owner, edit, texts } = await start();
  const couple = { bride_name: 'Nusrat', bride_name_bn: 'পুরোনো কনে', groom_name: 'Tanvir' };
  await owner.put('/api/admin/wedding', couple);
  for (const [name, text] of await texts()) expect(text, name).toContain('পুরোনো হল');

  await owner.put('/api/admin/wedding', { ...couple, bride_name: 'Maliha' });
  await edit({
    title_en: 'Reception',
    venue: 'Garden Hall',
    address: 'Road 2',
    invitation_messages: { ...OLD.invitation_messages, en: { single: 'Do come' } },
  });
  for (const [name, text] of await texts()) {
    expect(text, name).toContain('Garden Hall');
    expect(text, name).not.toMatch(/পুরোনো|maps\.example/);
  }
});

test('only what rests on the changed value is set aside, and it comes back with that value', async () => {
  const { edit } = await start();
  expect(await edit({ venue: 'Garden Hall' })).toMatchObject({
    ...OLD,
    venue_bn: null,
    map_url: null,
    earlier_texts: { venue_bn: [{ text: OLD.venue_bn, written_for: ['Lakeside Hall'] }] },
  });
  expect((await edit({ venue_bn: 'বাগান' })).venue_bn).toBe('বাগান');
  expect(await edit({ venue: 'Lakeside Hall' })).toMatchObject(OLD);
});

test('a text stays if it is new, is vouched for, or only capitals or a blank change', async () => {
  const { edit } = await start();
  expect(await edit({ venue: 'LAKESIDE hall' })).toMatchObject(OLD);
  const still_right = ['venue_bn', 'map_url'];
  expect(await edit({ venue: 'Lake Side Hall', still_right })).toMatchObject(OLD);

  const moved = { venue: 'Garden', venue_bn: 'বাগান', address: null, map_url: 'https://m.example' };
  expect(await edit(moved)).toMatchObject({ ...moved, address_bn: null });
  expect((await edit({ address: 'Road 9' })).map_url).toBe(moved.map_url);
});

test('a request that carries the old Bangla along brings nothing back when it is repeated', async () => {
  const { edit } = await start();
  const whole = { ...OLD, venue: 'Garden Hall' };
  expect(await edit(whole)).toMatchObject({ venue_bn: null, map_url: null });
  expect(await edit(whole)).toMatchObject({ venue_bn: null, map_url: null });
  expect((await edit({ venue_bn: OLD.venue_bn })).venue_bn).toBe(OLD.venue_bn);
});

test('a reworded question or choice loses its Bangla, and the other choices keep theirs', async () => {
  const { owner, eventPath, texts } = await start();
  const { body: question } = await owner.post(`${eventPath}/questions`, {
    kind: 'choice',
    label_en: 'Meal',
    label_bn: 'খাবার',
    choices: [
      { label_en: 'Beef', label_bn: 'গরু' },
      { label_en: 'Fish', label_bn: 'মাছ' },
    ],
  });
  const [beef, fish] = question.choices.map(({ answer_count, ...choice }) => choice);
  const { body } = await owner.put(`/api/admin/questions/${question.id}`, {
    label_en: 'Dinner',
    label_bn: 'খাবার',
    choices: [fish, { ...beef, label_en: 'Mutton' }],
  });

  expect(body).toMatchObject({ label_bn: null, choices: [fish, { id: beef.id, label_bn: null }] });
  const [[, page]] = await texts();
  expect(page).toMatch(/Dinner.*মাছ.*Mutton/s);
  expect(page).not.toContain('গরু');
});
