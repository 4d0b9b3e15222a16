import { expect, test } from 'vitest';
import { spellOutTls } from './tls.ts';

const modesOf = (query, variables) =>
  spellOutTls(`postgres://rumi@db.example.com/dawat?${query}`, {
    HOME: '/nonexistent',
    ...variables,
  }).map((url) => new URL(url).searchParams.get('sslmode'));

test.each([
  ['', {}, ['require', 'disable']],
  ['sslmode=allow', {}, ['disable', 'require']],
  ['ssl=true', {}, ['require']],
  ['', { PGSSLMODE: 'verify-full' }, ['verify-full']],
  ['sslmode=require', { PGSSLMODE: 'disable' }, ['require']],
  ['sslrootcert=system', {}, ['verify-full']],
  ['host=/run/postgresql&sslmode=require', {}, ['disable']],
])('"%s" with %o is tried as %o', (query, variables, modes) => {
  expect(modesOf(query, variables)).toEqual(modes);
});

test.each([
  ['sslmode=verify', /sslmode must be/],
  ['sslmode=verify-ca', /needs sslrootcert/],
  ['sslmode=require&sslrootcert=system', /needs sslmode=verify-full/],
  ['sslmode=require&sslrootcert=/nonexistent/ca.pem', /ca\.pem, which was not found/],
  ['sslmode=verify-full&sslcrl=revoked.pem', /does not support sslcrl/],
])('"%s" is refused, and never weakened', (query, why) => {
  expect(() => modesOf(query)).toThrow(why);
});
