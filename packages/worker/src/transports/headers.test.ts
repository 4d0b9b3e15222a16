import { startSesEndpoint, startSmtpServer } from '@dawat/testing';
import { describe, expect, test } from 'vitest';
import { setUpQueue } from '../testing/queue.ts';

describe.each([
  ['SMTP', startSmtpServer],
  ['SES', startSesEndpoint],
])('over %s', (_name, startServer) => {
  async function deliver(fields) {
    const q = await setUpQueue();
    const server = await startServer();
    const { guest } = await q.queue(fields);
    q.start(server, { from: 'Mr. & Mrs. Rahman, Dhaka <us@example.com>' });
    const [{ parsed }] = await server.received(1);
    return { guest, parsed };
  }

  test('names with commas and brackets stay one From and one To', async () => {
    const name = 'মোঃ আব্দুল করিম চৌধুরী (বড় মামা), সপরিবারে';
    const { guest, parsed } = await deliver({ guest: { name } });
    expect(parsed.from.value).toEqual([
      { name: 'Mr. & Mrs. Rahman, Dhaka', address: 'us@example.com' },
    ]);
    expect(parsed.to.value).toEqual([{ name, address: guest.email }]);
  });

  test('a line break in a name or subject adds no header', async () => {
    const { parsed } = await deliver({
      guest: { name: 'Karim\r\nBcc: other@example.com' },
      subject: 'Walima\r\nX-Added: yes',
    });
    expect(parsed.to.value).toHaveLength(1);
    expect(parsed.headers.has('bcc')).toBe(false);
    expect(parsed.headers.has('x-added')).toBe(false);
  });
});
