import { announceAddress } from '@dawat/worker';
import { expect, test } from 'vitest';
import { REAL_MAIL, startWithGuests } from '../../testing/batches.ts';

const SENDER = '/api/admin/sender';
const [OLD, NEW] = ['https://old.example', 'https://new.example'];

test('the owner is told how many links went out under an old address, until they are replaced', async () => {
  const app = await startWithGuests([{}, {}, {}, {}, {}], { mail: REAL_MAIL });
  const { db, clock, owner, guests, event, setJobOf } = app;
  const [mailed, alsoMailed, messaged, rung, waiting] = guests;
  const moveTo = async (url) => {
    clock.advanceSeconds(60);
    await announceAddress(db, url, clock.now());
    clock.advanceSeconds(60);
  };
  const mark = ({ invitation }, channel) =>
    db
      .insertInto('hand_mark')
      .values({
        invitation_id: invitation.id,
        purpose: 'invitation',
        channel,
        marked_at: clock.now(),
      })
      .execute();
  const oldLinks = async () => (await owner.get(SENDER)).body.old_links;

  await moveTo(OLD);
  await app.send({ guest_ids: [mailed.id, alsoMailed.id, waiting.id] });
  for (const guest of [mailed, alsoMailed])
    await setJobOf(guest, { status: 'sent', finished_at: clock.now() });
  await mark(messaged, 'whatsapp');
  await mark(rung, 'call');
  await moveTo(OLD);
  expect(await oldLinks()).toBeNull();

  await moveTo(NEW);
  await setJobOf(waiting, { status: 'sent', finished_at: clock.now() });
  expect(await oldLinks()).toEqual({
    addresses: [OLD],
    guests: 3,
    events: [{ id: event.id, title: 'Walima', guests: 3 }],
  });
  const coHost = await app.signInAs('co_host', [event]);
  expect((await coHost.get(SENDER)).body.old_links).toBeNull();

  await mark(alsoMailed, 'sms');
  const audience = await owner.get(`${app.eventPath}/send-batches/audience`, {
    audience: 'old_link',
  });
  expect(audience.body.guest_ids).toEqual([mailed.id, messaged.id].sort());
  expect((await owner.delete(`${SENDER}/old-links`)).body.old_links).toBeNull();

  await moveTo(OLD);
  expect(await oldLinks()).toMatchObject({ addresses: [NEW], guests: 1 });
});
