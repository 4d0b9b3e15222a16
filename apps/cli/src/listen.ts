import type { Server } from 'node:http';
import { CommandError } from './error.ts';
import type { Settings } from './settings.ts';

/** How long a client that stalls in the middle of a request may delay a stop. */
const DRAIN_MS = 20_000;

interface App {
  server: Server;
  listen(address: { host: string; port: number }): Promise<string>;
  close(): Promise<unknown>;
}

/** Gives a stop that lets the requests under way finish. */
export async function listen(app: App, { host, port }: Settings): Promise<() => Promise<void>> {
  await app.listen({ host, port }).catch((cause: NodeJS.ErrnoException) => {
    if (!cause.syscall) throw cause;
    const why = cause.code === 'EADDRINUSE' ? 'it is in use' : cause.code;
    throw new CommandError(`HOST, PORT: cannot listen on ${host}:${port} (${why}).`);
  });
  return async () => {
    // A kept-alive connection would stay open for a minute after its last request had finished.
    const sweep = setInterval(() => app.server.closeIdleConnections(), 50);
    const cutOff = setTimeout(() => app.server.closeAllConnections(), DRAIN_MS);
    await app.close();
    clearInterval(sweep);
    clearTimeout(cutOff);
  };
}
