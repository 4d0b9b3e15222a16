import { Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import mark from './mark.svg';

export function Brand(): ReactNode {
  return (
    <Group gap="xs" wrap="nowrap">
      <img src={mark} alt="" width={28} height={28} />
      <Text ff="heading" fz={22} fw={600} c="maroon">
        Dawat
      </Text>
    </Group>
  );
}
