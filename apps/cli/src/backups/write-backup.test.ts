import { expect, test } from 'vitest';
import { forLibpq } from './write-backup.ts';

test.each([
  'postgres://rumi:p%40ss%2Fword@db.example.com/dawat?sslmode=require',
  'postgres://rumi@db.example.com/dawat?password=p%40ss%2Fword&sslmode=no-verify',
])('the password of %s stays off the command line', (url) => {
  expect(forLibpq(url)).toEqual({
    address: 'postgres://rumi@db.example.com/dawat?sslmode=require',
    password: 'p@ss/word',
  });
});
