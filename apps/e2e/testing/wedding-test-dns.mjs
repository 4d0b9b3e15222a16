// Preloaded into Dawat: `wedding.test` is this machine, no other name exists, and nothing is asked.
import dns from 'node:dns';
import { isIP } from 'node:net';

function findNothing(...args) {
  const error = Object.assign(new Error('getaddrinfo ENOTFOUND'), { code: 'ENOTFOUND' });
  setImmediate(args.at(-1), error);
}

const { lookup } = dns;
dns.lookup = (name, ...rest) => {
  if (name === 'wedding.test' || name === 'localhost') return lookup('127.0.0.1', ...rest);
  return isIP(name) ? lookup(name, ...rest) : findNothing(...rest);
};
for (const resolver of [dns, dns.Resolver.prototype]) {
  Object.assign(resolver, { resolve4: findNothing, resolve6: findNothing });
}
