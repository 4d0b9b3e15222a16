import type { ButtonProps } from '@mantine/core';
import type { ReactNode } from 'react';
import { ConfirmButton } from '../../../ui/ConfirmButton.tsx';
import { countOf } from '../../../ui/format.ts';
import { useAction } from '../../../ui/use-action.ts';
import { type Undone, undoImport } from './undo.ts';

interface Props extends ButtonProps {
  importId: string;
  guests: number;
  onUndone: (undone: Undone) => void;
}

export function UndoButton({ importId, guests, onUndone, ...button }: Props): ReactNode {
  const undoing = useAction(() => undoImport(importId).then(onUndone), ['guests', 'events']);
  return (
    <ConfirmButton
      {...button}
      question={`Remove the ${countOf(guests, 'guest')} that this import added? Anyone who may have their link stays, and so do changes to guests who were already on the list.`}
      confirm="Remove guests"
      action={undoing}
    >
      Undo import
    </ConfirmButton>
  );
}
