import pg from 'pg';
import { requireChannelBinding } from './channel-binding.ts';

/** A database's URL, or a way to ask for it where the server may come back on another port. */
export type Address = string | (() => string);

/** The class of every connection, pooled or not. Each asks for the address afresh. */
export function clientFor(address: Address): typeof pg.Client {
  return class extends pg.Client {
    constructor(config: pg.ClientConfig = {}) {
      const connectionString = typeof address === 'string' ? address : address();
      const enableChannelBinding = /[?&]channel_binding=require\b/.test(connectionString);
      super({ ...config, connectionString, enableChannelBinding });
      if (enableChannelBinding) requireChannelBinding(this);
      // A lost connection fails its query, and ends. Unheard, this event would end the process.
      this.on('error', () => {});
    }
  } as typeof pg.Client;
}

/** A connection outside any pool, not yet opened. */
export function newClient(address: Address, timeoutMs = 5_000): pg.Client {
  return new (clientFor(address))({ connectionTimeoutMillis: timeoutMs, keepAlive: true });
}
