import type { Side } from '@dawat/domain';
import type { ReactNode } from 'react';

export const SIDE_COLORS: Record<Side | 'none', string> = {
  bride: '#c4526f',
  groom: '#1f7a7a',
  both: '#d99a1c',
  none: '#a89fa3',
};

/** A side's colour, always shown beside its name. */
export function SideMark({ side }: { side: Side | 'none' }): ReactNode {
  const look = {
    display: 'inline-block',
    width: 8,
    height: 8,
    borderRadius: 4,
    marginInlineEnd: 5,
  };
  return <span style={{ ...look, background: SIDE_COLORS[side] }} />;
}
