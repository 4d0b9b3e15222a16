import type { Context } from '../../core/context.ts';
import type { Api } from '../../core/http/api.ts';
import { judgeAddress, kindOfAddress } from './judge.ts';
import { Address, Fingerprint, Visit } from './schemas.ts';
import { type FetchSite, FINGERPRINT_PATH, readFingerprint, visitAddress } from './visit.ts';

export function addressRoutes(app: Api, context: Context, fetchSite: FetchSite): void {
  const url = context.publicUrl;

  app.get('/api/admin/address', {
    config: { permission: 'install.check' },
    schema: { operationId: 'getAddress', response: { 200: Address } },
    handler: async () => ({ url, kind: kindOfAddress(url), ...judgeAddress(url) }),
  });

  app.post('/api/admin/address/visit', {
    config: { permission: 'install.check' },
    schema: { operationId: 'visitAddress', response: { 200: Visit } },
    handler: () => visitAddress(context, fetchSite),
  });

  app.get(FINGERPRINT_PATH, {
    config: { permission: 'anyone' },
    schema: { operationId: 'getFingerprint', response: { 200: Fingerprint } },
    handler: async () => ({ fingerprint: await readFingerprint(context.db) }),
  });
}
