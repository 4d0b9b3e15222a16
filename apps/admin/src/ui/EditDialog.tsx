import { Button, Group, Modal, type ModalProps } from '@mantine/core';
import { useWindowEvent } from '@mantine/hooks';
import { createContext, type ReactNode, use, useEffect, useId, useRef, useState } from 'react';

/** The ids of a dialog's forms that hold unsaved changes. */
const Unsaved = createContext<Set<string> | null>(null);

/** Tells the dialog around a form whether closing would lose something. Gives the same of its other forms. */
export function useUnsaved(isDirty: boolean): () => boolean {
  const forms = use(Unsaved);
  const id = useId();
  useEffect(() => {
    if (isDirty) forms?.add(id);
    return () => void forms?.delete(id);
  }, [forms, id, isDirty]);
  return () => [...(forms ?? [])].some((other) => other !== id);
}

interface Props extends Omit<ModalProps, 'opened'> {
  /** For a dialog that holds its form itself. */
  isDirty?: boolean;
}

/** A dialog that asks before it discards changes, and then gives the focus back. */
export function EditDialog({ isDirty, onClose, children, ...modal }: Props): ReactNode {
  const [unsaved] = useState(() => new Set<string>());
  const [opener] = useState(() => document.activeElement as HTMLElement | null);
  const [isAsking, setAsking] = useState(false);
  const inside = useRef<HTMLDivElement>(null);
  const close = (): void => (isDirty || unsaved.size > 0 ? setAsking(true) : onClose());

  useEffect(() => () => opener?.focus({ preventScroll: true }), [opener]);
  useWindowEvent(
    'keydown',
    ({ key, isComposing, target }) => {
      if (key !== 'Escape' || isComposing || !(target instanceof Element)) return;
      // An open list of suggestions, or a dialog opened from this one, keeps its own Escape.
      if (target.getAttribute('data-mantine-stop-propagation') === 'true') return;
      const isAlone = document.querySelectorAll('[role=dialog]').length === 1;
      if (isAlone || target.closest('[role=dialog]')?.contains(inside.current)) close();
    },
    { capture: true },
  );

  return (
    <Modal {...modal} opened onClose={close} closeOnClickOutside={false} closeOnEscape={false}>
      <div ref={inside}>
        <Unsaved value={unsaved}>{children}</Unsaved>
      </div>
      {isAsking && (
        <EditDialog title="Close without saving?" centered onClose={() => setAsking(false)}>
          <Group justify="flex-end" gap="xs">
            <Button variant="default" onClick={onClose}>
              Discard changes
            </Button>
            <Button data-autofocus onClick={() => setAsking(false)}>
              Keep editing
            </Button>
          </Group>
        </EditDialog>
      )}
    </Modal>
  );
}
