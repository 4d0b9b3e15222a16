import { Alert } from '@mantine/core';
import { IconArrowBackUp } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { describeUndo, type Undone } from './undo.ts';

export function UndoneAlert({ undone }: { undone: Undone }): ReactNode {
  return (
    <Alert color="blue" icon={<IconArrowBackUp aria-hidden />}>
      {describeUndo(undone)}
    </Alert>
  );
}
