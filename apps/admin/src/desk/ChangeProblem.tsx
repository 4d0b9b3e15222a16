import type { UseMutationResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { hasCode } from '../api/client.ts';
import { Problem } from '../handheld/Loaded.tsx';
import { useWords } from '../handheld/language.tsx';
import { WORDS } from './words.ts';

interface Props<Seen, Change> {
  save: UseMutationResult<unknown, Error, Change>;
  describe: (current: Seen) => string;
  onSaveMine: (current: Seen) => void;
  onKeepTheirs?: (current: Seen) => void;
}

/** Why a change was not saved. If someone else's came first, the user chooses between them. */
export function ChangeProblem<Seen, Change>({
  save,
  describe,
  onSaveMine,
  onKeepTheirs,
}: Props<Seen, Change>): ReactNode {
  const { words } = useWords(WORDS);
  if (!hasCode(save.error, 'changed_meanwhile')) return <Problem error={save.error} />;
  const current = save.error.problem.current as Seen;
  function keepTheirs(): void {
    save.reset();
    onKeepTheirs?.(current);
  }
  return (
    <div ref={bringIntoView} className="notice stack" role="alert">
      <p>
        {words.changedMeanwhile} <strong>{describe(current)}</strong>
      </p>
      <div className="row">
        <button type="button" onClick={keepTheirs}>
          {words.keepTheirs}
        </button>
        <button type="button" onClick={() => onSaveMine(current)}>
          {words.saveMine}
        </button>
      </div>
    </div>
  );
}

/** To the middle, since the desk's buttons cover the foot of the screen. */
function bringIntoView(notice: HTMLElement | null): void {
  notice?.scrollIntoView({ block: 'center' });
}
