import { expect, test } from 'vitest';
import { forLibpq } from './libpq.ts';
import { spellOutTls } from './tls.ts';

test.each([
  'postgres://rumi:p%40ss%2Fword@db.example.com/dawat?sslmode=require',
  'postgres://rumi@db.example.com/dawat?password=p%40ss%2Fword&sslmode=no-verify',
])('the password of %s stays off the command line', (url) => {
  const [spelledOut] = spellOutTls(url, { HOME: '/nonexistent' });
  expect(forLibpq(spelledOut)).toEqual({
    address: 'postgres://rumi@db.example.com/dawat?sslmode=require',
    password: 'p@ss/word',
  });
});
