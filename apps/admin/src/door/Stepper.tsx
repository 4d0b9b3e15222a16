import type { ReactNode } from 'react';
import { useWords } from '../handheld/language.tsx';
import { WORDS } from './words.ts';

interface Props {
  count: number;
  least: number;
  onChange(count: number): void;
  /** The button that shows the count and records it. */
  children: ReactNode;
}

export function Stepper({ count, least, onChange, children }: Props): ReactNode {
  const { words } = useWords(WORDS);
  return (
    <div className="row">
      <button
        type="button"
        className="fitted"
        aria-label={words.fewer}
        disabled={count <= least}
        onClick={() => onChange(count - 1)}
      >
        −
      </button>
      {children}
      <button
        type="button"
        className="fitted"
        aria-label={words.oneMore}
        onClick={() => onChange(count + 1)}
      >
        +
      </button>
    </div>
  );
}
