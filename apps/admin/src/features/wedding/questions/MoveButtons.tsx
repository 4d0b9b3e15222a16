import { ActionIcon } from '@mantine/core';
import { IconArrowDown, IconArrowUp } from '@tabler/icons-react';
import type { ReactNode } from 'react';

interface Props {
  name: string;
  index: number;
  count: number;
  onMove: (to: number) => void;
}

export function MoveButtons({ name, index, count, onMove }: Props): ReactNode {
  const moves = [
    { way: 'up', to: index - 1, Icon: IconArrowUp },
    { way: 'down', to: index + 1, Icon: IconArrowDown },
  ];
  return moves.map(({ way, to, Icon }) => (
    <ActionIcon
      key={way}
      variant="default"
      aria-label={`Move ${name} ${way}`}
      disabled={to < 0 || to >= count}
      onClick={() => onMove(to)}
    >
      <Icon size={16} aria-hidden />
    </ActionIcon>
  ));
}
