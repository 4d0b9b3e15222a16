import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:net';

/** A port below those that the system hands out, so that nothing takes it while its server is down. */
export async function lastingPort() {
  const probe = createServer().listen(randomInt(20_000, 32_000), '127.0.0.1');
  try {
    await once(probe, 'listening');
    return String(probe.address().port);
  } catch {
    return lastingPort();
  } finally {
    await once(probe.close(), 'close');
  }
}
