import type { FastifyRequest } from 'fastify';
import ipaddr from 'ipaddr.js';

/** Whom a limit counts: an IPv4 address, or an IPv6 /64, which one subscriber holds whole. */
export function networkOf({ ip }: FastifyRequest): string {
  // Some proxies add the client's port, which is new on every connection.
  const bare = /^\[(.+)\](?::\d+)?$|^([\d.]+):\d+$/.exec(ip)?.slice(1).join('') ?? ip;
  if (!ipaddr.isValid(bare)) return 'unknown';
  const address = ipaddr.process(bare);
  return address instanceof ipaddr.IPv6 ? address.parts.slice(0, 4).join(':') : address.toString();
}
