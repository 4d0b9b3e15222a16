import { expect, test } from 'vitest';
import { pathIn, startWithInvitedAunt } from '../testing/household-mail.ts';

const DAYS = { Holud: '02-10', Akd: '02-13', Walima: '02-16' };
const ALL = { Holud: 'accept', Akd: 'accept', Walima: 'accept' };

const calendarOf = ({ parsed }) =>
  `${parsed.attachments[0].content}`.match(/(?<=SUMMARY:.*)(Holud|Akd|Walima)/g);

test('answers given in one breath get one mail, with each accepted event in its calendar file', async () => {
  const { answer, confirm, invitation, guests } = await startWithInvitedAunt(DAYS);
  await answer({ Holud: 'accept' }, `/i/${guests.Holud.invitation.token}`);
  await answer({ Akd: 'decline' });
  await answer({ Walima: 'accept' }, `/i/${guests.Walima.invitation.token}`);
  const [mail, ...others] = await confirm();
  expect(others).toEqual([]);
  expect(mail.text).toMatch(/You are coming.*Holud.*Walima.*not coming.*Akd/s);
  expect(calendarOf(mail)).toEqual(['Holud', 'Walima']);
  expect(pathIn(mail)).toBe(pathIn(invitation));
});

test('it tells only of the events that the answering link opens', async () => {
  const { answer, confirm, named, guests } = await startWithInvitedAunt(DAYS);
  await answer(ALL);
  await confirm();
  const path = `/i/${guests.Akd.invitation.token}`;
  await answer({ Akd: 'decline' }, path);
  const [mail] = await confirm();
  expect([named(mail), pathIn(mail)]).toEqual([['Akd'], path]);
  expect(mail.text).not.toContain('look forward');
});

test.each([
  [
    'is opted out of',
    (app) => app.post(`${pathIn(app.invitation, 'u')}?about=${app.events.Holud.id}`),
  ],
  ['is called off', (app) => app.owner.post(`/api/admin/events/${app.events.Holud.id}/call-off`)],
  [
    'is answered by a host',
    (app) => app.owner.put(`/api/admin/guests/${app.guests.Holud.id}/rsvp`, { status: 'declined' }),
  ],
  ['loses its guest', (app) => app.owner.delete(`/api/admin/guests/${app.guests.Holud.id}`)],
])('an event that %s meanwhile is left out, and the others are confirmed', async (_, happen) => {
  const app = await startWithInvitedAunt(DAYS);
  await app.answer(ALL);
  expect((await happen(app)).status).toBeLessThan(300);
  const mails = await app.confirm();
  expect(mails.map(app.named)).toEqual([['Akd', 'Walima']]);
  expect(calendarOf(mails[0])).toEqual(['Akd', 'Walima']);
});

test("flipping one event after another shares the household's pace", async () => {
  const { answer, confirm } = await startWithInvitedAunt(DAYS);
  const counts = [];
  for (const title of Object.keys(DAYS)) {
    await answer({ [title]: 'accept' });
    counts.push((await confirm()).length);
  }
  expect(counts).toEqual([1, 1, 0]);
});

test('"not sure yet" is confirmed as that, apart from what is unanswered', async () => {
  const app = await startWithInvitedAunt({ Holud: '02-10', Akd: '02-11', Walima: '02-12' });
  await app.answer({ Holud: 'accept', Akd: 'unsure' });
  const [{ text }] = await app.confirm();
  expect(text).toMatch(/coming.*Holud.*not sure yet.*Akd.*not had your answer.*Walima/s);
});
