import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { parseMail, waitForMails } from './smtp-server.ts';

/**
 * Answers the real SES v2 client on loopback, until the test finishes. `env` points Dawat at it.
 *
 * `script.send(mail)` gives nothing to accept, `{ status, type, message }` to refuse, or `drop` to
 * keep the mail and cut the connection. `script.account` overrides parts of GetAccount's answer,
 * and `script.accountRefusal` refuses it.
 */
export async function startSesEndpoint(script = {}) {
  const mails = [];
  const stats = { requests: 0, accountRequests: 0 };

  const server = createServer(async (request, response) => {
    const answer = (status, body, headers = {}) =>
      response
        .writeHead(status, { 'content-type': 'application/json', ...headers })
        .end(JSON.stringify(body));
    const refuse = ({ status = 400, type, message = type }) =>
      answer(status, { message }, { 'x-amzn-errortype': type });
    if (request.url === '/v2/email/account') {
      stats.accountRequests += 1;
      if (script.accountRefusal) return refuse(script.accountRefusal);
      const SendQuota = { MaxSendRate: 1000, Max24HourSend: -1, SentLast24Hours: mails.length };
      return answer(200, { ProductionAccessEnabled: true, SendQuota, ...script.account });
    }

    stats.requests += 1;
    const startedAt = performance.now();
    const body = await json(request);
    const raw = Buffer.from(body.Content.Raw.Data, 'base64');
    const mail = { ...(await parseMail(raw)), request: body, startedAt };
    const refusal = await script.send?.(mail);
    if (!refusal || refusal === 'drop') mails.push(mail);
    if (!refusal) return answer(200, { MessageId: `ses-${mails.length}` });
    if (refusal === 'drop') return request.socket.destroy();
    refuse(refusal);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  function close() {
    server.closeAllConnections();
    return new Promise((resolve) => server.close(resolve));
  }
  onTestFinished(close);

  const endpoint = `http://127.0.0.1:${server.address().port}`;
  const credentials = { accessKeyId: 'test', secretAccessKey: 'test' };
  return {
    transport: { kind: 'ses', region: 'ap-south-1', endpoint, credentials },
    env: {
      SES_REGION: 'ap-south-1',
      SES_ENDPOINT: endpoint,
      AWS_ACCESS_KEY_ID: credentials.accessKeyId,
      AWS_SECRET_ACCESS_KEY: credentials.secretAccessKey,
      MAIL_FROM: 'wedding@example.com',
    },
    script,
    mails,
    stats,
    received: (count) => waitForMails(mails, count),
    close,
  };
}
