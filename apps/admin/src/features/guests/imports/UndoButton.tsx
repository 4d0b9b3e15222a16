import type { ButtonProps } from '@mantine/core';
import type { ReactNode } from 'react';
import { ConfirmButton } from '../../../ui/ConfirmButton.tsx';
import { countOf } from '../../../ui/format.ts';
import { useAction } from '../../../ui/use-action.ts';
import { countAdded, type Effect, type Undone, undoImport } from './undo.ts';

interface Props extends ButtonProps {
  importId: string;
  effect: Effect;
  onUndone: (undone: Undone) => void;
}

export function UndoButton({ importId, effect, onUndone, ...button }: Props): ReactNode {
  const undoing = useAction(() => undoImport(importId).then(onUndone), ['guests', 'events']);
  const isAdding = effect.guests + effect.households > 0;
  const question = [
    isAdding &&
      `Remove the ${countAdded(effect)} that this import added? Anyone who may have their link stays.`,
    effect.updated > 0 && `Change ${countOf(effect.updated, 'household')} back?`,
    'What has been edited or answered since stays.',
  ];
  return (
    <ConfirmButton
      {...button}
      question={question.filter(Boolean).join(' ')}
      confirm={effect.updated > 0 ? 'Put everything back' : 'Remove guests'}
      action={undoing}
    >
      Undo import
    </ConfirmButton>
  );
}
