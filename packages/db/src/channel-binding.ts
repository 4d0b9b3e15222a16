import type pg from 'pg';

/**
 * Hangs up on a server that does not prove, by SCRAM, that it is the other end of the TLS session.
 * node-postgres would only prefer that, and give the password to a server that asks for it plainly.
 */
export function requireChannelBinding({ connection }: pg.Client): void {
  let isProven = false;
  const hangUp = (): void => {
    connection.stream.destroy(new Error('the server does not offer channel_binding=require'));
  };
  connection
    .on('authenticationCleartextPassword', hangUp)
    .on('authenticationMD5Password', hangUp)
    .on('authenticationSASL', ({ mechanisms }: { mechanisms: string[] }) => {
      if (!('encrypted' in connection.stream && mechanisms.includes('SCRAM-SHA-256-PLUS')))
        hangUp();
    })
    .on('authenticationSASLFinal', () => {
      isProven = true;
    })
    .on('authenticationOk', () => isProven || hangUp());
}
