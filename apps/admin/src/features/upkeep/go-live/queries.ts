import { queryOptions } from '@tanstack/react-query';
import { api, type ResponseOf, unwrap } from '../../../api/client.ts';

export type Address = ResponseOf<'getAddress'>;
export type MailAccount = ResponseOf<'getMailAccount'>;

const POLL_MS = 10_000;

/** What a change of the account, or of the switch, makes stale. */
export const MAIL_STALES = ['mail-account', 'session', 'sender', 'guests'];

export const addressQuery = queryOptions({
  queryKey: ['address'],
  queryFn: () => unwrap(api.GET('/api/admin/address')),
});

export const mailAccountQuery = queryOptions({
  queryKey: ['mail-account'],
  queryFn: () => unwrap(api.GET('/api/admin/mail-account')),
  // The switch may be pressed on another device.
  refetchInterval: POLL_MS,
});

export const switchQuery = queryOptions({
  queryKey: ['mail-account', 'switch'],
  queryFn: () => unwrap(api.GET('/api/admin/mail-account/switch')),
  gcTime: 0,
});
