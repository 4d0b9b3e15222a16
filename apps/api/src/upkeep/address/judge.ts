import { BlockList, isIP } from 'node:net';
import { isLoopback } from '@dawat/domain';
import { ok, type Verdict, warning } from '../checks/verdict.ts';
import type { AddressKind } from './schemas.ts';

const PRIVATE_NAME = /^[^.]+$|\.(local|lan|home|internal|home\.arpa)$/;
/** Names that come with a server, and go with it. */
const BORROWED_NAME = /\.(sslip\.io|nip\.io|onrender\.com)$/;

const PRIVATE_RANGES = new BlockList();
PRIVATE_RANGES.addSubnet('10.0.0.0', 8);
PRIVATE_RANGES.addSubnet('100.64.0.0', 10);
PRIVATE_RANGES.addSubnet('169.254.0.0', 16);
PRIVATE_RANGES.addSubnet('172.16.0.0', 12);
PRIVATE_RANGES.addSubnet('192.168.0.0', 16);
PRIVATE_RANGES.addSubnet('fc00::', 7, 'ipv6');
PRIVATE_RANGES.addSubnet('fe80::', 10, 'ipv6');

const MOVE = 'Before inviting anyone, move Dawat to a server with a public address.';

/** What the address alone says, with nothing opened. */
export function judgeAddress(url: string): Verdict {
  const start = `Links start with ${url}`;
  switch (kindOfAddress(url)) {
    case 'loopback':
      return warning(`${start}, which opens only on the computer that runs Dawat.`, MOVE);
    case 'private':
      return warning(`${start}, which opens only on your own network.`, MOVE);
    case 'unencrypted':
      return warning(
        `${start}, so passwords and answers travel unencrypted.`,
        'Before inviting anyone, give Dawat an address that starts with https://.',
      );
    case 'borrowed':
      return warning(
        `${start}, which belongs to this server and dies with it.`,
        'Get a domain of your own before you send: its links can follow you to another server.',
      );
    case 'own':
      return ok(`${start}.`);
  }
}

export function kindOfAddress(url: string): AddressKind {
  if (isLoopback(url)) return 'loopback';
  const { hostname, protocol } = new URL(url);
  const host = hostname.replace(/^\[|[\].]$/g, '');
  const ipVersion = isIP(host);
  const isPrivate = ipVersion
    ? PRIVATE_RANGES.check(host, ipVersion === 4 ? 'ipv4' : 'ipv6')
    : PRIVATE_NAME.test(host);
  if (isPrivate) return 'private';
  if (protocol !== 'https:') return 'unencrypted';
  return ipVersion || BORROWED_NAME.test(host) ? 'borrowed' : 'own';
}
