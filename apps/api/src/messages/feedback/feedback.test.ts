import { randomUUID } from 'node:crypto';
import { createEvent, createGuest, createJob } from '@dawat/testing';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { startApp } from '../../testing/app.ts';
import { CERTIFICATE, SNS_URL, signed, TOPIC_ARN } from '../../testing/sns.ts';

const EVENTS = {
  send: { eventType: 'Send' },
  reject: { eventType: 'Reject' },
  delivery: { eventType: 'Delivery' },
  away: { eventType: 'Bounce', bounce: { bounceType: 'Transient', bounceSubType: 'General' } },
  full: { eventType: 'Bounce', bounce: { bounceType: 'Transient', bounceSubType: 'MailboxFull' } },
  bounce: { eventType: 'Bounce', bounce: { bounceType: 'Permanent' } },
  complaint: { eventType: 'Complaint', complaint: { complaintFeedbackType: null } },
  notSpam: { eventType: 'Complaint', complaint: { complaintFeedbackType: 'not-spam' } },
  listed: { eventType: 'Complaint', complaint: { complaintSubType: 'OnAccountSuppressionList' } },
  open: { eventType: 'Open' },
};
const ON_THE_WIRE = {
  status: 'sending',
  attempts: 0,
  claim_id: randomUUID(),
  lease_until: new Date(),
};

async function setUp() {
  const fetchFromSns = vi.fn(async () => CERTIFICATE);
  const app = await startApp({ mail: { sesTopicArn: TOPIC_ARN }, fetchFromSns });
  const { db, clock, anyone, owner } = app;
  const event = await createEvent(db);
  const post = async (message) => {
    const headers = { 'content-type': 'text/plain; charset=UTF-8' };
    return (await anyone.post('/api/webhooks/ses', JSON.stringify(message), headers)).status;
  };
  const suppressed = async (query, as = owner) =>
    (await as.get('/api/admin/suppressed-guests', query)).body.items;

  async function mail(fields = {}) {
    const guest = await createGuest(db, event);
    const times = { run_at: clock.now(), created_at: clock.now() };
    const { id } = await createJob(db, [guest], {
      status: 'sent',
      attempts: 1,
      ...times,
      ...fields,
    });
    const about = { messageId: `ses-${id}`, destination: [guest.email], tags: { job_id: [id] } };
    const report = (name, envelope = {}) =>
      signed({ Message: JSON.stringify({ ...EVENTS[name], mail: about }), ...envelope });
    const state = async () => ({
      ...(await db
        .selectFrom('message_job')
        .select(['status', 'reason', 'attempts', 'unknown_outcomes', 'claim_id'])
        .where('id', '=', id)
        .executeTakeFirst()),
      suppressed: (await suppressed({ limit: 200 })).find(({ guest_id }) => guest_id === guest.id)
        ?.reason,
    });
    return { id, guest, report, state };
  }
  return { ...app, event, fetchFromSns, post, mail, suppressed };
}

test('each event gives its status, under either signature version', async () => {
  const { post, mail, fetchFromSns } = await setUp();
  for (const [name, status, suppressed] of [
    ['send', 'sent'],
    ['open', 'sent'],
    ['away', 'sent'],
    ['reject', 'failed'],
    ['listed', 'failed'],
    ['delivery', 'delivered'],
    ['notSpam', 'delivered'],
    ['full', 'bounced'],
    ['bounce', 'bounced', 'hard_bounce'],
    ['complaint', 'delivered', 'complaint'],
  ]) {
    for (const envelope of [{ SignatureVersion: '1' }, { Subject: 'Amazon SES Email Event' }]) {
      const { report, state } = await mail();
      expect(await post(report(name, envelope))).toBe(200);
      expect({ name, ...(await state()) }).toMatchObject({ name, status, suppressed });
    }
  }
  expect(await post(signed({ Message: 'Successfully validated SNS topic.' }))).toBe(200);
  expect(fetchFromSns).toHaveBeenCalledOnce();
});

test('a message that is unsigned, altered or from another topic changes nothing', async () => {
  const { post, mail, fetchFromSns } = await setUp();
  const { report, state } = await mail();
  const before = await state();
  expect(await post({ ...report('bounce'), Signature: undefined })).toBe(422);
  expect(await post(report('bounce', { TopicArn: `${TOPIC_ARN}-other` }))).toBe(403);
  for (const SigningCertURL of [
    'https://sns.example/a.pem',
    `${SNS_URL}.example/a.pem`,
    `${SNS_URL}@sns.example/a.pem`,
    `${SNS_URL.replace('https', 'http')}/a.pem`,
    `${SNS_URL}/?a.pem`,
  ]) {
    expect(await post(report('bounce', { SigningCertURL }))).toBe(403);
  }
  expect(fetchFromSns).not.toHaveBeenCalled();
  expect(await post({ ...report('bounce'), Signature: '' })).toBe(403);
  expect(await post({ ...report('delivery'), Message: report('bounce').Message })).toBe(403);
  expect(await state()).toEqual(before);
});

test('a subscription is confirmed only at SNS itself, and again after a passing fault', async () => {
  const { post, fetchFromSns } = await setUp();
  const asking = (SubscribeURL) =>
    signed({ Type: 'SubscriptionConfirmation', Message: 'Confirm', Token: 't', SubscribeURL });
  const url = `${SNS_URL}/?Action=ConfirmSubscription`;
  fetchFromSns.mockRejectedValueOnce(new Error('timed out'));
  expect(await post(asking(url))).toBe(503);
  expect(await post(asking('https://sns.example/'))).toBe(403);
  expect(await post(asking(url))).toBe(200);
  expect(fetchFromSns.mock.calls.slice(2).map(String)).toEqual([url]);
});

test('repeated and reordered events give the same final state', async () => {
  const { post, mail } = await setUp();
  const starts = fc.constantFrom({}, ON_THE_WIRE, { status: 'queued', unknown_outcomes: 1 });
  const orders = fc
    .subarray(Object.keys(EVENTS), { minLength: 2, maxLength: 4 })
    .chain((names) =>
      fc.tuple(
        fc.constant(names),
        fc.shuffledSubarray([...names, ...names], { minLength: names.length * 2 }),
      ),
    );
  await fc.assert(
    fc.asyncProperty(starts, orders, async (start, [names, shuffled]) => {
      const [plain, muddled] = [await mail(start), await mail(start)];
      for (const name of names) await post(plain.report(name));
      const messages = Object.fromEntries(names.map((name) => [name, muddled.report(name)]));
      for (const name of shuffled) expect(await post(messages[name])).toBe(200);
      expect(await muddled.state()).toEqual(await plain.state());
    }),
    { seed: 11, numRuns: 20 },
  );
});

test('an event settles a mail that is on the wire, or whose outcome was unknown', async () => {
  const { post, mail } = await setUp();
  for (const start of [
    ON_THE_WIRE,
    { status: 'queued', reason: 'interrupted', unknown_outcomes: 1 },
  ]) {
    const { report, state } = await mail(start);
    await post(report('delivery'));
    expect(await state()).toEqual({
      status: 'delivered',
      reason: null,
      attempts: 1,
      unknown_outcomes: 0,
      claim_id: null,
    });
  }
});

test('an untagged event that beats the sender is asked for again', async () => {
  const { db, post, mail } = await setUp();
  const { state } = await mail(ON_THE_WIRE);
  const early = signed({
    Message: JSON.stringify({ notificationType: 'Delivery', mail: { messageId: 'm' } }),
  });
  expect(await post(early)).toBe(503);
  await db
    .updateTable('message_job')
    .set({ status: 'sent', lease_until: null, provider_message_id: 'm' })
    .execute();
  expect(await post(early)).toBe(200);
  expect((await state()).status).toBe('delivered');
});

test('a bounce or complaint follows the address, not the guest, into every event', async () => {
  const { db, owner, event, post, mail, suppressed, signInAs } = await setUp();
  const [corrected, deleted] = [await mail(), await mail()];
  await owner.patch(`/api/admin/guests/${corrected.guest.id}`, { email: 'right@example.com' });
  await owner.delete(`/api/admin/guests/${deleted.guest.id}`);
  await post(corrected.report('bounce'));
  await post(deleted.report('complaint'));
  const other = await createEvent(db);
  await createGuest(db, other, { name: 'A', email: corrected.guest.email });
  await createGuest(db, other, { name: 'B', email: deleted.guest.email });

  expect(await suppressed()).toMatchObject([
    { name: 'A', reason: 'hard_bounce' },
    { name: 'B', reason: 'complaint' },
  ]);
  expect(await suppressed({ reason: 'complaint' })).toMatchObject([{ name: 'B' }]);
  expect(await suppressed({ event_id: event.id })).toEqual([]);
  expect(await suppressed({}, await signInAs('co_host', [event]))).toEqual([]);
});

test('an answer that is no certificate is not remembered as one', async () => {
  const { post, mail, fetchFromSns } = await setUp();
  const message = (await mail()).report('delivery');
  fetchFromSns.mockResolvedValueOnce('<html>Down for maintenance</html>');
  expect(await post(message)).toBe(503);
  expect(await post(message)).toBe(200);
});

test('old message ids are dropped, and no repeat brings back a lifted complaint', async () => {
  const { db, clock, post, mail } = await setUp();
  const { report } = await mail();
  const rows = (table) => db.selectFrom(table).select('id').execute();
  const complaint = report('complaint');
  await post(complaint);
  await db.deleteFrom('suppression').execute();
  for (const days of [6, 2]) {
    clock.advanceSeconds(days * 24 * 3600);
    await post(report('delivery', { Timestamp: clock.now().toISOString() }));
    expect(await post(complaint)).toBe(200);
    expect(await rows('suppression')).toEqual([]);
  }
  expect(await rows('sns_message')).toHaveLength(2);
});
