import { expect, test } from 'vitest';
import { startApp } from '../testing/app.ts';
import { spend } from './throttle.ts';

const ONCE = { key: 'tries', hits: 1, perSeconds: 900 };
const MONTH = 30 * 86_400;

test('a window that was opened while the clock ran ahead is over when it comes back', async () => {
  const { context, clock } = await startApp();
  clock.advanceSeconds(MONTH);
  await spend(context, ONCE);
  clock.advanceSeconds(-MONTH);

  await spend(context, ONCE);
  await expect(spend(context, ONCE)).rejects.toThrow('Try again in 15 min.');
});

test('a hit that is overtaken by a later one shares its window', async () => {
  const { context, clock } = await startApp();
  await spend(context, ONCE);
  clock.advanceSeconds(-2);
  await expect(spend(context, ONCE)).rejects.toThrow('Too many tries');
});
