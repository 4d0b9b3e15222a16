import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { CERTIFICATE, SNS_URL, signed, TOPIC_ARN } from '../../testing/sns.ts';
import { fetchOverHttps, Topic } from './sns.ts';

/** A topic whose real fetches go to a server on loopback, by the same path. */
async function setUp() {
  const asked = [];
  const server = createServer(({ url }, response) => {
    asked.push(url);
    if (url === '/good.pem') response.end(CERTIFICATE);
    else if (url === '/moved.pem') response.writeHead(302, { location: '/good.pem' }).end();
    else response.writeHead(500).end(CERTIFICATE);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const topic = new Topic(TOPIC_ARN, ({ pathname }) =>
    fetchOverHttps(new URL(`http://127.0.0.1:${server.address().port}${pathname}`)),
  );
  const verify = (path) =>
    topic.verify(signed({ Message: 'Hello', SigningCertURL: SNS_URL + path }));
  return { asked, verify };
}

test('messages that arrive together are verified with one fetch of the certificate', async () => {
  const { asked, verify } = await setUp();
  await Promise.all([1, 2, 3].map(() => verify('/good.pem')));
  expect(asked).toEqual(['/good.pem']);
});

test('a redirect is not followed, and the body of an error is not trusted', async () => {
  const { asked, verify } = await setUp();
  await expect(verify('/moved.pem')).rejects.toThrow('fetch failed');
  await expect(verify('/broken.pem')).rejects.toThrow('SNS answered 500');
  expect(asked).toEqual(['/moved.pem', '/broken.pem']);
});
