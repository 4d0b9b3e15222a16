import { join } from 'node:path';
import { THEME_NAMES } from '@dawat/domain';
import { createEvent, createGuest, createWedding } from '@dawat/testing';
import { expect, test } from 'vitest';
import { signInToApi } from '../testing/admin-api.ts';
import { openPage, saveScreenshot } from '../testing/browser.ts';
import { startDawat } from '../testing/dawat.ts';
import { LONG_COUPLE, LONG_GUEST, LONG_HOSTS } from '../testing/long-names.ts';

const RESULTS = join(import.meta.dirname, '../../../test-results');
const FAMILY = { invitation_type: 'family', max_party_size: 4 };

async function start(wedding) {
  const dawat = await startDawat({}, 'api');
  await createWedding(dawat.db, wedding);
  const { cookie } = await signInToApi(dawat);
  const page = await openPage();
  await page.goto(`${dawat.url}/healthz`);

  /** Opens the cards of a new event with these guests. */
  async function openCards(fields, guests) {
    const event = await createEvent(dawat.db, { rsvp_deadline: '2030-02-01T10:00Z', ...fields });
    const guest_ids = [];
    for (const guest of guests) guest_ids.push((await createGuest(dawat.db, event, guest)).id);
    await open(`events/${event.id}/print/invitations`, { guest_ids });
  }

  async function open(route, request) {
    const response = await fetch(`${dawat.url}/api/admin/${route}`, {
      method: 'POST',
      headers: { cookie, 'content-type': 'application/json' },
      body: JSON.stringify({ layout: 'cards', ...request }),
    });
    await page.setContent(await response.text());
    await page.evaluate('Promise.allSettled([...document.fonts].map((font) => font.load()))');
  }
  return { db: dawat.db, page, open, openCards };
}

test('a hundred cards make a PDF of under 3 MB in every theme', async () => {
  const { page, openCards } = await start();
  const guests = Array.from({ length: 100 }, (_, i) => ({ preferred_locale: i % 2 ? 'bn' : 'en' }));
  for (const theme of THEME_NAMES) {
    await openCards({ theme }, guests);
    expect(await page.locator('article').count()).toBe(100);
    expect.soft((await page.pdf()).length, theme).toBeLessThan(3_000_000);
  }
});

test('a greeting keeps its lines, and the card still holds all its words', async () => {
  const { page, openCards } = await start();
  const guests = ['en', 'bn'].map((preferred_locale) => ({
    ...FAMILY,
    ...LONG_GUEST,
    preferred_locale,
  }));
  const lines = { en: 'With joy we ask you to come.', bn: 'আপনাকে সাদর আমন্ত্রণ জানাচ্ছি।' };
  const shapes = {
    verse: (line) => [line, '', line, line].join('\n'),
    poem: (line) => Array(11).fill(line).join('\n'),
    letter: (line) => Array(3).fill(Array(7).fill(line).join(' ')).join('\n\n'),
  };
  for (const theme of THEME_NAMES) {
    for (const [shape, write] of Object.entries(shapes)) {
      const [en, bn] = [write(lines.en), write(lines.bn)];
      const invitation_messages = { en: { family: en }, bn: { family: bn } };
      await openCards({ ...LONG_HOSTS, theme, invitation_messages }, guests);
      await saveScreenshot(page.locator('.sheet'), `printed-${theme}-${shape}`);
      const name = `${theme} ${shape}`;
      expect.soft(await page.locator('[lang=en] > .paper').innerText(), name).toContain(en);
      expect.soft(await page.locator('[lang=bn] > .paper').innerText(), name).toContain(bn);
      const overflows = await page
        .locator('.paper')
        .evaluateAll((all) => all.map((one) => one.scrollHeight - one.clientHeight));
      expect.soft(overflows, name).toEqual([0, 0]);
    }
  }
});

const EVENTS = [
  ['holud', 'Gaye Holud', 'গায়ে হলুদ', 'Rooftop, Chowdhury Villa', 'চৌধুরী ভিলার ছাদ'],
  ['wedding', 'Wedding', 'বিবাহ', 'Senamalancha', 'সেনামালঞ্চ'],
  ['walima', 'Walima', 'বৌভাত', 'Raowa Convention Hall', 'রাওয়া কনভেনশন হল'],
  ['mehedi', 'Mehedi Night', 'মেহেদি সন্ধ্যা', 'Gulshan Club', 'গুলশান ক্লাব'],
  ['akd', 'Akd', 'আকদ', 'Gulshan Society Mosque', 'গুলশান সোসাইটি মসজিদ'],
].map(([ceremony, title_en, title_bn, venue, venue_bn]) => ({
  ...{ ceremony, title_en, title_bn, venue, venue_bn },
  address: 'Road 11, Banani, Dhaka',
  address_bn: 'রোড ১১, বনানী, ঢাকা',
}));
const LONG_EVENT = {
  ...LONG_HOSTS,
  title_en: 'Gaye Holud and Mehedi Night of the Bride',
  title_bn: 'কনের গায়ে হলুদ ও মেহেদি সন্ধ্যার অনুষ্ঠান',
  venue: 'Hall of Fame, Bangabandhu International Conference Centre',
  venue_bn: 'হল অব ফেম, বঙ্গবন্ধু আন্তর্জাতিক সম্মেলন কেন্দ্র',
};

test.each([
  ['usual', {}, { name: 'Mr and Mrs Abdul Karim' }, {}],
  ['long', LONG_COUPLE, LONG_GUEST, LONG_EVENT],
])(
  'a card holds from one to eight events with %s names, in every theme',
  { timeout: 240_000 },
  async (kind, couple, guest, fields) => {
    const { db, page, open } = await start(couple);
    const isLong = kind === 'long';
    const events = [];
    for (let day = 0; day < 8; day++) {
      const times = {
        starts_at: `2030-02-1${day}T13:00Z`,
        rsvp_deadline: `2030-02-0${isLong ? day + 1 : 1}T10:00Z`,
      };
      events.push(await createEvent(db, { ...EVENTS[day % 5], ...fields, ...times }));
    }
    const household_ids = [];
    for (const preferred_locale of ['en', 'bn']) {
      for (const count of [1, 2, 3, 4, 5, 6, 8]) {
        let household_id;
        for (const [at, event] of events.slice(0, count).entries()) {
          const seats = { ...FAMILY, max_party_size: isLong ? at + 2 : 4 };
          ({ household_id } = await createGuest(db, event, {
            ...guest,
            ...seats,
            preferred_locale,
            household_id,
          }));
        }
        household_ids.push(household_id);
      }
    }
    for (const theme of THEME_NAMES) {
      await db.updateTable('event').set({ theme }).execute();
      await open('print/invitations', {
        household_ids,
        event_ids: events.map(({ id }) => id),
        mention_seats: isLong,
      });
      await page.emulateMedia({ media: 'print' });
      await page.pdf({
        path: join(RESULTS, `cards-${kind}-${theme}.pdf`),
        preferCSSPageSize: true,
      });
      expect(await page.locator('.sheet').count()).toBe(13);
      // Words must also keep clear of the paper's border.
      const spills = await page.locator('.paper').evaluateAll((papers) =>
        papers.flatMap((paper) => {
          const edge = paper.getBoundingClientRect();
          const spilt = [...paper.querySelectorAll('h2, h3, p')].filter((text) => {
            const { top, bottom } = text.getBoundingClientRect();
            return (
              top < edge.top + 14 ||
              bottom > edge.bottom - 14 ||
              text.scrollWidth > text.clientWidth + 1
            );
          });
          return spilt.length > 0 ? `${paper.children.length}: ${spilt[0].textContent}` : [];
        }),
      );
      expect.soft(spills, theme).toEqual([]);
    }
  },
);
