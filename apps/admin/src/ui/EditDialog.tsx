import { Modal, type ModalProps } from '@mantine/core';
import { useWindowEvent } from '@mantine/hooks';
import {
  createContext,
  type Dispatch,
  type ReactNode,
  type SetStateAction,
  use,
  useEffect,
  useRef,
  useState,
} from 'react';
import { AskBeforeLeaving } from './AskBeforeLeaving.tsx';
import { DiscardDialog, type DiscardWords } from './DiscardDialog.tsx';
import { useFocusReturn } from './use-focus-return.ts';

interface UnsavedForm {
  /** Lets another form's button save this one too. */
  save?: (onSaved: () => void) => void;
}

/** A dialog's forms that hold unsaved changes. */
const Unsaved = createContext<[UnsavedForm[], Dispatch<SetStateAction<UnsavedForm[]>>?]>([[]]);

/** Tells the dialog around a form whether closing would lose something. Gives another unsaved form of that dialog. */
export function useUnsaved(isDirty: boolean, save?: UnsavedForm['save']): UnsavedForm | undefined {
  const [forms, setForms] = use(Unsaved);
  const own = useRef<UnsavedForm>({}).current;
  useEffect(() => {
    own.save = save;
  });
  useEffect(() => {
    if (!isDirty) return;
    setForms?.((all) => [...all, own]);
    return () => setForms?.((all) => all.filter((form) => form !== own));
  }, [setForms, own, isDirty]);
  return forms.find((form) => form !== own);
}

interface Props extends Omit<ModalProps, 'opened'> {
  /** For a dialog that holds its form itself. */
  isDirty?: boolean;
  /** For a dialog whose work is not called saving. */
  discardWords?: DiscardWords;
}

/** A dialog that asks before closing, Back or a reload discards changes, and then gives the focus back. */
export function EditDialog({
  isDirty,
  discardWords,
  onClose,
  children,
  ...modal
}: Props): ReactNode {
  const unsaved = useState<UnsavedForm[]>([]);
  const [isAsking, setAsking] = useState(false);
  const inside = useRef<HTMLDivElement>(null);
  const hasUnsaved = isDirty || unsaved[0].length > 0;
  const close = (): void => (hasUnsaved ? setAsking(true) : onClose());

  useFocusReturn();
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
        <DiscardDialog {...discardWords} onDiscard={onClose} onKeep={() => setAsking(false)} />
      )}
      {hasUnsaved && <AskBeforeLeaving words={discardWords} onDiscard={onClose} />}
    </Modal>
  );
}
