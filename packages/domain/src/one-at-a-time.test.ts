import { expect, test } from 'vitest';
import { oneAtATime } from './one-at-a-time.ts';

test('work waits for the work before it, also if that fails', async () => {
  const inTurn = oneAtATime();
  const steps = [];
  const failing = inTurn(async () => {
    await new Promise((resolve) => setTimeout(resolve));
    steps.push('first');
    throw new Error('failed');
  });
  const next = inTurn(async () => steps.push('second'));
  await expect(failing).rejects.toThrow('failed');
  await next;
  expect(steps).toEqual(['first', 'second']);
});
