import { checkMessage, type Message } from '@dawat/domain';
import { type ReactNode, useState } from 'react';
import { useWords } from '../handheld/language.tsx';
import type { DeskGuest } from './queries.ts';
import { WORDS } from './words.ts';

interface Props {
  guest: DeskGuest;
  standard: Message;
  body: string;
  onSave(body: string): void;
}

/** Edits the pane that this guest reads. The message follows as long as the text is valid. */
export function Wording({ guest, standard, body, onSave }: Props): ReactNode {
  const { words } = useWords(WORDS);
  const [draft, setDraft] = useState(body);
  const [fault, setFault] = useState<string>();

  function edit(typed: string): void {
    const { values, errors } = checkMessage({ ...standard, body: typed }, 'message');
    setDraft(typed);
    setFault(errors[0]?.message);
    if (errors.length === 0) onSave(values.body);
  }

  return (
    <details>
      <summary>{words.editWording}</summary>
      <div className="stack">
        <label>
          <span className="dimmed">{words.wordingRule}</span>
          <textarea
            rows={10}
            lang={guest.preferred_locale}
            value={draft}
            aria-invalid={Boolean(fault)}
            onChange={({ target }) => edit(target.value)}
          />
        </label>
        {fault && (
          <p className="notice bad" role="alert">
            {words.wordingFault(fault)}
          </p>
        )}
        <button type="button" onClick={() => edit(standard.body)}>
          {words.resetWording}
        </button>
      </div>
    </details>
  );
}
