import { expect } from 'vitest';

export const DESK_URL = 'http://wedding.example';
export const PHONE = { viewport: { width: 360, height: 740 } };

/** Families in the desk's order, reading Bangla and English by turns. */
export async function addDeskGuests(api, event, count) {
  const guests = [];
  for (let place = 10; place < 10 + count; place++) {
    guests.push(
      await api.post(`/api/admin/events/${event.id}/guests`, {
        name: `Rahman & family #${place}`,
        phone: `017000002${place}`,
        preferred_locale: place % 2 ? 'en' : 'bn',
        max_party_size: 5,
      }),
    );
  }
  return guests;
}

/** Two taps. The link is read and tapped, but never followed. */
export async function inviteByWhatsApp(page, guest) {
  await page.getByRole('heading', { name: guest.name }).waitFor();
  const link = page.getByRole('link', { name: 'WhatsApp' });
  const url = new URL(await link.getAttribute('href'));
  expect(url.origin + url.pathname).toBe(`https://wa.me/${guest.phone.slice(1)}`);
  const text = url.searchParams.get('text');
  expect(text).toContain(guest.name);
  expect(text.match(/https?:\S+/g)).toEqual([guest.invitation_url]);
  expect(text).toContain(guest.preferred_locale === 'bn' ? 'স্থান:' : 'Where:');

  await link.evaluate((anchor) => anchor.addEventListener('click', (tap) => tap.preventDefault()));
  await link.click();
  await page.getByRole('button', { name: 'Mark sent by WhatsApp' }).click();
}

export async function recordComing(page, count) {
  await page.getByText('Answer:').click();
  await page.getByLabel('How many').fill(String(count));
  await page.getByRole('button', { name: 'Coming', exact: true }).click();
  await page.getByText(`Coming, ${count}`).waitFor();
}
