import type { ReactNode } from 'react';
import { useWords } from './language.tsx';
import { isPending, type Setback, type Tap, type TapQueue } from './tap-queue.ts';
import { COMMON_WORDS } from './words.ts';

interface Props<Action> {
  queue: TapQueue<Action>;
  explain(tap: Tap<Action>, setback: Setback): string;
}

/** The taps that have not landed: each that never will, and how many wait. */
export function Unsaved<Action>({ queue, explain }: Props<Action>): ReactNode {
  const { words, digits } = useWords(COMMON_WORDS);
  const taps = queue.useTaps();
  const pending = taps.filter(isPending).length;
  return (
    <div className="unsaved stack" role="status">
      {taps.map(
        (tap) =>
          tap.setback && (
            <div key={tap.id} className="notice bad row">
              <p>{explain(tap, tap.setback)}</p>
              <button type="button" className="fitted" onClick={() => queue.dismiss(tap)}>
                {words.dismiss}
              </button>
            </div>
          ),
      )}
      {pending > 0 && <p className="notice pending">{words.pending(digits(pending))}</p>}
    </div>
  );
}
