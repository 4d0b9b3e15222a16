import { once } from 'node:events';
import { createServer } from 'node:net';

/**
 * An SMTP server that only notes what it sees, so that it keeps up on a busy machine. Each sender
 * gets a port of its own, which tells whose mail is on the wire.
 *
 * `decide(step, attempt)` is asked at `recipient` and `body`, and may give `{ reply, isKept }`.
 */
export function startWitness(decide) {
  const attempts = [];
  const servers = [];
  const sockets = new Set();

  // Whatever is read now was sent after `drainedAt`, however long this process was kept waiting.
  let drainedAt = performance.now();
  const pulse = setInterval(() => {
    const beforePoll = performance.now();
    setImmediate(() => {
      drainedAt = beforePoll;
    });
  }, 4);

  function converse(socket, sender) {
    let attempt;
    let unread = '';
    let isInBody = false;
    const say = (reply) => (reply === 'drop' ? socket.destroy() : socket.write(`${reply}\r\n`));

    function hear(text) {
      if (isInBody) {
        isInBody = false;
        const { reply = '250 Kept', isKept = reply === '250 Kept' } = decide('body', attempt) ?? {};
        attempt.isKept = isKept;
        return say(reply);
      }
      if (text.startsWith('MAIL')) {
        attempt = { sender, earliestMs: drainedAt, latestMs: performance.now() };
        attempts.push(attempt);
      }
      if (text.startsWith('RCPT')) {
        attempt.to = /<(.*)>/.exec(text)[1];
        return say(decide('recipient', attempt)?.reply ?? '250 OK');
      }
      isInBody = text.startsWith('DATA');
      say(isInBody ? '354 Go on' : '250 OK');
    }

    sockets.add(socket);
    // A sender that is killed resets its connections.
    socket.on('error', () => {}).on('close', () => sockets.delete(socket));
    // Pipelining is not offered, so a client says one thing and waits.
    socket.setEncoding('latin1').on('data', (chunk) => {
      unread += chunk;
      if (!unread.endsWith(isInBody ? '\r\n.\r\n' : '\r\n')) return;
      hear(unread);
      unread = '';
    });
    say('220 Ready');
  }

  return {
    /** Each try of a mail. Its MAIL FROM came between `earliestMs` and `latestMs`. */
    attempts,
    async urlFor(sender) {
      const server = createServer({ noDelay: true }, (socket) => converse(socket, sender));
      servers.push(server);
      await once(server.listen(0, '127.0.0.1'), 'listening');
      return `smtp://127.0.0.1:${server.address().port}`;
    },
    close() {
      clearInterval(pulse);
      for (const server of servers) server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}

/** The most starts that surely fell within one second, whatever the server's own lag. */
export function busiestSecond(attempts) {
  const within = (fromMs) =>
    attempts.filter(({ earliestMs, latestMs }) => earliestMs >= fromMs && latestMs < fromMs + 1000);
  return Math.max(...attempts.map(({ earliestMs }) => within(earliestMs).length));
}
