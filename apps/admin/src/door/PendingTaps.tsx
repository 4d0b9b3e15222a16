import type { ReactNode } from 'react';
import { useWords } from '../handheld/language.tsx';
import { removeTap, type Tap, useTaps } from './taps.ts';
import { WORDS } from './words.ts';

/** The taps that have not landed: how many wait, and each that never will. */
export function PendingTaps(): ReactNode {
  const { words, digits } = useWords(WORDS);
  const taps = useTaps();
  const setBack = taps.filter(({ setback }) => setback);
  const waiting = taps.length - setBack.length;

  function explain(tap: Tap): string {
    const name = tap.kind === 'check_in' ? tap.name : words.walkIn;
    return tap.setback?.why === 'overtaken'
      ? words.overtaken(name, digits(tap.setback.arrived), digits(tap.arrived))
      : words.refused(name, digits(tap.arrived));
  }
  return (
    <div className="queue stack" role="status">
      {setBack.map((tap) => (
        <div key={tap.id} className="notice bad row">
          <p>{explain(tap)}</p>
          <button type="button" className="fitted" onClick={() => removeTap(tap)}>
            {words.dismiss}
          </button>
        </div>
      ))}
      {waiting > 0 && <p className="notice">{words.queued(digits(waiting))}</p>}
    </div>
  );
}
