import { LIMITS } from '@dawat/domain';
import type { ReactNode } from 'react';
import { api, type BodyOf, unwrap } from '../api/client.ts';
import { Problem } from '../handheld/Loaded.tsx';
import { useWords } from '../handheld/language.tsx';
import { type DeskGuest, ofGuest } from './queries.ts';
import { useGuestChange } from './use-guest-change.ts';
import { WORDS } from './words.ts';

export function Answer({ guest }: { guest: DeskGuest }): ReactNode {
  const { words, digits } = useWords(WORDS);
  const save = useGuestChange((body: BodyOf<'recordAnswer'>) =>
    unwrap(api.PUT('/api/admin/guests/{guest_id}/rsvp', { ...ofGuest(guest), body })),
  );
  const answer = guest.party_size
    ? `${words.coming}, ${digits(guest.party_size)}`
    : words[guest.rsvp_status === 'pending' ? 'noAnswer' : 'notComing'];
  return (
    <details>
      <summary>
        {words.answer}: <strong role="status">{answer}</strong>
      </summary>
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          const party_size = Number(new FormData(event.currentTarget).get('party_size'));
          save.mutate({ status: 'accepted', party_size });
        }}
      >
        <div className="row ends">
          <label>
            {words.howMany}
            <input
              name="party_size"
              type="number"
              required
              min={1}
              max={LIMITS.seats}
              defaultValue={guest.party_size ?? guest.max_party_size}
            />
          </label>
          <button type="submit" className="primary">
            {words.coming}
          </button>
        </div>
        <div className="row">
          <button type="button" onClick={() => save.mutate({ status: 'declined' })}>
            {words.notComing}
          </button>
          <button type="button" onClick={() => save.mutate({ status: 'pending' })}>
            {words.noAnswer}
          </button>
        </div>
        <Problem error={save.error} />
      </form>
    </details>
  );
}
