import type { Db } from '@dawat/db';
import { sql } from 'kysely';
import type { Context } from '../../core/context.ts';
import { failure, ok, type Verdict } from '../checks/verdict.ts';

export type FetchSite = (url: string, options: RequestInit) => Promise<Response>;

export const FINGERPRINT_PATH = '/api/fingerprint';

const TIMEOUT_MS = 10_000;
const NO_SUCH_NAME = /^(ENOTFOUND|EAI_AGAIN)$/;
const INSECURE = /CERT|SSL|TLS|UNABLE_TO_VERIFY/;
const POINT_IT_HERE =
  'Where you bought the domain, check that it points to this server. A change there can take a few hours.';

/** Opens the public address from the server, to see whether it leads back here. */
export async function visitAddress(
  { db, publicUrl }: Context,
  fetchSite: FetchSite,
): Promise<Verdict> {
  const expected = JSON.stringify({ fingerprint: await readFingerprint(db) });
  try {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    const response = await fetchSite(publicUrl + FINGERPRINT_PATH, { signal, redirect: 'manual' });
    if ((await response.text()) === expected) {
      return ok('The server opened this address, and it led to your wedding.');
    }
    return response.status >= 500
      ? failure(
          'The address answers with an error page.',
          `Check again in a minute. ${POINT_IT_HERE}`,
        )
      : failure('The address leads to another site, or another copy of Dawat.', POINT_IT_HERE);
  } catch (error) {
    return judgeFailure(error);
  }
}

/** The same in every process of an install, and different in a copy restored from its backup. */
export async function readFingerprint(db: Db): Promise<string> {
  const fingerprint = sql<string>`encode(sha256(convert_to(
    extract(epoch from pg_postmaster_start_time()) || current_database(), 'utf8')), 'hex')`;
  return (await db.selectNoFrom(fingerprint.as('value')).executeTakeFirstOrThrow()).value;
}

function judgeFailure(error: unknown): Verdict {
  const cause = error instanceof Error ? error.cause : undefined;
  const code = cause instanceof Error && 'code' in cause ? String(cause.code) : '';
  if (NO_SUCH_NAME.test(code)) {
    return failure('The server could not find this name on the internet.', POINT_IT_HERE);
  }
  if (INSECURE.test(code)) {
    return failure(
      'The address has no valid certificate, so guests would see a security warning.',
      `A new address needs a few minutes to get one. ${POINT_IT_HERE}`,
    );
  }
  return failure(
    'The server got no answer at this address.',
    'Try it on a phone, since some servers cannot open their own address. If it fails there too, check that the domain points to this server, and that your host’s firewall allows ports 80 and 443.',
  );
}
