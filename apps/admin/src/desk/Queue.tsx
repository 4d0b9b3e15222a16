import { type ReactNode, useEffect } from 'react';
import { hasCode } from '../api/client.ts';
import { Loaded, Problem } from '../handheld/Loaded.tsx';
import { useWords } from '../handheld/language.tsx';
import type { List } from './api.ts';
import { GuestCard } from './GuestCard.tsx';
import { OtherLists } from './OtherLists.tsx';
import { useTurn } from './use-turn.ts';
import { WORDS } from './words.ts';

interface Props {
  list: List;
  onChoose(list: List): void;
}

export function Queue({ list, onChoose }: Props): ReactNode {
  const { words, digits } = useWords(WORDS);
  const { query, isSaving, unsaved, refusal, pass, undo } = useTurn(list);
  // Keeps a list that was picked for them from changing once it is finished.
  useEffect(() => onChoose(list), []);
  return (
    <Loaded query={query}>
      {(turn) => {
        const { guests, left, obstacle, rehearsal, last_handover: last } = turn;
        const [guest] = guests;
        const isSettled = !isSaving && unsaved.length === 0;
        if (obstacle) return <p className="notice">{words.obstacles[obstacle]}</p>;
        return (
          <>
            {rehearsal && <p className="notice">{words.rehearsals[rehearsal]}</p>}
            <div className="progress">
              <p role="status">{words.left(digits(left))}</p>
              {last && isSettled && (
                <button type="button" className="quiet" onClick={() => undo(last)}>
                  <span>{words.undo(last.name)}</span>
                </button>
              )}
              {isSaving && <p className="dimmed">{words.saving}</p>}
            </div>
            {unsaved.map((failed) => (
              <div key={failed.guest.id} className="notice bad stack" role="alert">
                {words.unsaved(failed.guest.name)}
                <button type="button" onClick={() => pass(failed)}>
                  {words.saveAgain}
                </button>
              </div>
            ))}
            {hasCode(refusal, 'details_changed') ? (
              <p className="notice bad" role="alert">
                {words.detailsChanged}
              </p>
            ) : (
              <Problem error={refusal ?? query.error} />
            )}
            {guest && (
              <GuestCard key={guest.id} list={list} turn={turn} guest={guest} onPass={pass} />
            )}
            {!guest && isSettled && !query.error && (
              <>
                <p className="notice good">{left > 0 ? words.restAreHeld : words.finished}</p>
                <OtherLists list={list} onChoose={onChoose} />
              </>
            )}
          </>
        );
      }}
    </Loaded>
  );
}
