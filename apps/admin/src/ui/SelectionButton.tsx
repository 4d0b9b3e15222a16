import { Button, type ButtonProps, type ElementProps } from '@mantine/core';
import type { ReactNode } from 'react';
import { formatCount } from './format.ts';

interface Props extends ButtonProps, ElementProps<'button', keyof ButtonProps> {
  /** How many guests it acts on. */
  count: number;
}

/** A button for the row of actions on selected guests. */
export function SelectionButton({ count, children, ...button }: Props): ReactNode {
  return (
    <Button variant="default" size="xs" {...button}>
      <span>
        {children} <span data-count>({formatCount(count)})</span>
      </span>
    </Button>
  );
}
