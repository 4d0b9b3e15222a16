import { Progress } from '@mantine/core';
import type { ReactNode } from 'react';

/** A picture of a number that stands beside it. */
export function Bar({ part, whole }: { part: number; whole: number }): ReactNode {
  const percent = whole > 0 ? (100 * part) / whole : 0;
  return <Progress aria-hidden value={percent} color="maroon.6" size="sm" mt={4} />;
}
