import { createEvent, createGuest } from '@dawat/testing';
import { expect, test } from 'vitest';
import { startApp } from '../../testing/app.ts';

const FAMILY = { invitation_type: 'family', max_party_size: 4 };

/** Zara is at three events, Babul at the second, and Chacha at the third. */
async function start(walimaFields, walimaSeats) {
  const app = await startApp();
  const { db, owner } = app;
  const events = [];
  for (const [day, name] of ['Holud', 'Akd', 'Walima'].entries()) {
    const fields = {
      ceremony: 'other',
      title_en: `Our ${name}`,
      venue: `${name} Hall`,
      host_name_1: `${name} Host`,
      starts_at: `2030-02-1${day}T1${day}:00Z`,
      rsvp_deadline: '2030-02-01T10:00Z',
    };
    events.push(await createEvent(db, { ...fields, ...(day === 2 && walimaFields) }));
  }
  const zara = await createGuest(db, events[0], { name: 'Zara', ...FAMILY });
  const { household_id } = zara;
  await createGuest(db, events[1], { household_id, ...FAMILY });
  await createGuest(db, events[2], { household_id, ...FAMILY, ...walimaSeats });
  const others = [
    await createGuest(db, events[1], { name: 'Babul' }),
    await createGuest(db, events[2], { name: 'Chacha' }),
  ];
  const print = (chosen, choices, as = owner) =>
    as.post('/api/admin/print/invitations', {
      household_ids: [zara, ...others].map((guest) => guest.household_id),
      event_ids: chosen.map(({ id }) => id),
      layout: 'cards',
      ...choices,
    });
  /** The words of each sheet. */
  const sheets = async (...request) =>
    String((await print(...request)).bytes)
      .split('<div class="sheet">')
      .slice(1)
      .map((sheet) => sheet.replace(/(<[^>]+>|\s)+/g, ' '));
  return { ...app, events, others, print, sheets };
}

test('a card has the chosen events that its household is invited to, each with its hosts', async () => {
  const { db, events, sheets } = await start();
  const [zaras, babuls, ...rest] = await sheets([events[1], events[0]]);
  expect(zaras).toMatch(
    /Zara.*Our Holud Sunday, 10 February 2030 4:00 pm Holud Hall.*Invited By Holud Host.*Our Akd Monday, 11 February 2030 5:00 pm Akd Hall.*Invited By Akd Host/,
  );
  expect(babuls).toMatch(/Our Akd.*Babul.*Akd Hall/);
  expect([zaras.match(/Walima|seats/i), babuls.match(/Holud|Chacha/), rest]).toEqual([
    null,
    null,
    [],
  ]);
  const shared = db.selectFrom('invitation').selectAll().where('link_shared_at', 'is not', null);
  expect(await shared.execute()).toHaveLength(3);
});

test('seats and deadlines are said once, or with each event if they differ', async () => {
  const { events, sheets } = await start(
    { rsvp_deadline: '2030-02-05T10:00Z' },
    { max_party_size: 2 },
  );
  const terms = async (chosen) =>
    (await sheets(chosen, { mention_seats: true }))[0].match(
      /\d seats|Seats for you: \d|by \w+, \d+/g,
    );
  expect(await terms(events.slice(0, 2))).toEqual(['4 seats', 'by Friday, 1']);
  expect(await terms(events.slice(1))).toEqual([
    'Seats for you: 4',
    'by Friday, 1',
    'Seats for you: 2',
    'by Tuesday, 5',
  ]);
});

test("cards are in the foremost ceremony's theme, unless another is chosen", async () => {
  const { events, print } = await start({ ceremony: 'walima' });
  const colour = async (theme) =>
    /theme-color" content="(#\w+)/.exec((await print(events, { theme })).bytes)[1];
  expect(await colour()).toBe(await colour('midnight'));
  expect(await colour()).not.toBe(await colour('crimson'));
});

test('labels come one to a household, in the order of the cards', async () => {
  const { events, sheets } = await start();
  for (const layout of ['cards', 'labels'])
    expect((await sheets(events, { layout })).join().match(/Zara|Babul|Chacha/g)).toEqual([
      'Zara',
      'Babul',
      'Chacha',
    ]);
});

test("nothing is printed for a called-off event, another's event, the sample with a real one, or nobody", async () => {
  const { db, events, others, print, signInAs } = await start({ called_off_at: new Date() });
  const [holud, akd] = events;
  const refusals = [
    await print(events),
    await print([holud, akd], {}, await signInAs('co_host', [holud])),
    await print([holud, await createEvent(db, { is_sample: true })]),
    await print([holud], { household_ids: [others[0].household_id] }),
  ];
  expect(refusals.map(({ body }) => body.code)).toEqual([
    'event_called_off',
    'forbidden',
    'sample_and_real',
    'not_on_list',
  ]);
});
