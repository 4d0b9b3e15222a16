import { expect, test } from 'vitest';
import { PUBLIC_URL } from '../../testing/app.ts';
import { pane, REAL_MAIL, startWithGuests } from '../../testing/batches.ts';

test('there is a pair of panes for each selected language, which can be sent as they are', async () => {
  const event = { venue: 'Hall {B}', invitation_messages: { en: { family: 'Bring everyone.' } } };
  const { compose, send, guest_ids } = await startWithGuests([{}, { preferred_locale: 'bn' }], {
    event,
  });
  expect(Object.keys((await compose([guest_ids[0]])).body.messages)).toEqual(['en']);
  const { messages } = (await compose()).body;
  for (const part of [
    'Dear {guest_name},',
    'Bring everyone.',
    '14 February 2030',
    'Hall (B)',
    '1700',
  ]) {
    expect(messages.en.family.body).toContain(part);
  }
  expect((await send({ messages })).body.queued).toBe(2);
});

test.each([
  ['real', REAL_MAIL, 1],
  ['rehearsed', {}, 0],
])(
  '%s invitations, sent or waiting, are counted as earlier ones or not',
  async (_name, mail, count) => {
    const { compose, send, guests, setJobOf } = await startWithGuests([{}, {}], { mail });
    await send();
    await setJobOf(guests[0], { status: 'sent' });
    expect((await compose()).body).toMatchObject({
      already_invited: count,
      already_waiting: count,
    });
  },
);

test("a preview is a recipient's finished mail, and queues nothing", async () => {
  const { owner, eventPath, guests, rows } = await startWithGuests([{ name: '<b>Rafi</b>' }]);
  const message = { subject: 'For {guest_name}', body: '{guest_name} {invitation_link}' };
  const { body } = await owner.post(`${eventPath}/send-batches/preview`, {
    guest_id: guests[0].id,
    message,
  });
  expect(body.subject).toBe('For <b>Rafi</b>');
  expect(body.text).toContain(`${PUBLIC_URL}/i/${guests[0].invitation.token}`);
  expect(body.html).toContain('Rafi');
  expect(body.html).not.toContain('<b>Rafi');
  expect(await rows('message_job')).toEqual([]);
});

test("a test mail goes to the admin at any hour, with a link that is no guest's", async () => {
  const { owner, event, eventPath, guest_ids, rows } = await startWithGuests();
  const answer = await owner.post(`${eventPath}/test-mails`, {
    guest_id: guest_ids[0],
    message: pane('Hi'),
  });
  expect(answer).toMatchObject({ status: 202, body: { to: owner.user.email } });
  expect(await rows('message_job')).toMatchObject([
    {
      kind: 'test',
      admin_user_id: owner.user.id,
      token: null,
      override_quiet_hours: true,
      body_text: `Hi: ${PUBLIC_URL}/e/${event.slug}`,
    },
  ]);
});
