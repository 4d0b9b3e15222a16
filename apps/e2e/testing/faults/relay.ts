import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { onTestFinished } from 'vitest';

/** A way to the database that can go dead, as a network does: nothing arrives, and nothing closes. */
export async function startRelay(databaseUrl) {
  const url = new URL(databaseUrl);
  const target = { host: url.hostname, port: Number(url.port) };
  const sockets = [];
  let isDead = false;
  const keep = (socket) => sockets.push(socket.on('error', () => {})) && socket;
  const server = createServer((client) => {
    keep(client);
    if (!isDead) client.pipe(keep(connect(target))).pipe(client);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  url.port = server.address().port;
  return {
    url: url.href,
    goDead() {
      isDead = true;
      for (const socket of sockets) socket.unpipe();
    },
    /** The connections of before are forgotten. */
    comeBack() {
      isDead = false;
      for (const socket of sockets) socket.destroy();
    },
  };
}
