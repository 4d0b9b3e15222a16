import { type ReactNode, useState } from 'react';
import { v4 as uuid } from 'uuid';
import { useWords } from '../handheld/language.tsx';
import { arrivals } from './arrivals.ts';
import { Stepper } from './Stepper.tsx';
import { WORDS } from './words.ts';

export function WalkIns({ eventId }: { eventId: string }): ReactNode {
  const { words, digits } = useWords(WORDS);
  const [count, setCount] = useState(1);
  const [added, setAdded] = useState<{ walk_in_id: string; arrived: number }[]>([]);
  const last = added.at(-1);

  function add(): void {
    const walkIn = { walk_in_id: uuid(), arrived: count };
    arrivals.add({ kind: 'walk_in', event_id: eventId, ...walkIn });
    setAdded([...added, walkIn]);
    setCount(1);
  }
  return (
    <section className="card stack">
      <h2>{words.walkIn}</h2>
      <Stepper count={count} least={1} onChange={setCount}>
        <button type="button" aria-live="polite" onClick={add}>
          {words.addWalkIn(digits(count))}
        </button>
      </Stepper>
      {last && (
        <button
          type="button"
          className="quiet"
          onClick={() => {
            arrivals.add({ kind: 'undo_walk_in', event_id: eventId, ...last });
            setAdded(added.slice(0, -1));
          }}
        >
          {words.undoWalkIn(digits(last.arrived))}
        </button>
      )}
    </section>
  );
}
