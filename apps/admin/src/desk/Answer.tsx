import { LIMITS, onlyParty, type RsvpStatus } from '@dawat/domain';
import { type ReactNode, useState } from 'react';
import { api, type BodyOf, hasCode, unwrap } from '../api/client.ts';
import { useWords } from '../handheld/language.tsx';
import { ChangeProblem } from './ChangeProblem.tsx';
import { type DeskGuest, ofGuest } from './queries.ts';
import { useGuestChange } from './use-guest-change.ts';
import { WORDS } from './words.ts';

type Recorded = Pick<BodyOf<'recordAnswer'>, 'status' | 'party_size' | 'is_unsure'>;
type Seen = { status: RsvpStatus; party_size: number | null };

export function Answer({ guest }: { guest: DeskGuest }): ReactNode {
  const { words, digits } = useWords(WORDS);
  const save = useGuestChange((body: Recorded & { seen: Seen }) =>
    unwrap(api.PUT('/api/admin/guests/{guest_id}/rsvp', { ...ofGuest(guest), body })),
  );
  const [typedSize, setTypedSize] = useState<string>();
  const size = typedSize ?? guest.party_size ?? onlyParty(guest) ?? '';
  const seen = { status: guest.rsvp_status, party_size: guest.party_size };
  const record = (answer: Recorded): void => save.mutate({ ...answer, seen });
  const describe = ({ status, party_size }: Seen): string =>
    party_size
      ? `${words.coming}, ${digits(party_size)}`
      : words[status === 'pending' ? 'noAnswer' : 'notComing'];
  const isHeld = hasCode(save.error, 'changed_meanwhile');
  return (
    <details>
      <summary>
        {words.answer}:{' '}
        <strong role="status">{guest.is_unsure ? words.unsure : describe(seen)}</strong>
      </summary>
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          record({ status: 'accepted', party_size: Number(size) });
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
              value={size}
              onChange={({ target }) => setTypedSize(target.value)}
            />
          </label>
          <button type="submit" className="primary" disabled={isHeld}>
            {words.coming}
          </button>
        </div>
        <div className="row">
          <button type="button" disabled={isHeld} onClick={() => record({ status: 'declined' })}>
            {words.notComing}
          </button>
          <button
            type="button"
            disabled={isHeld}
            onClick={() => record({ status: 'pending', is_unsure: true })}
          >
            {words.unsure}
          </button>
        </div>
        <div className="row">
          <button type="button" disabled={isHeld} onClick={() => record({ status: 'pending' })}>
            {words.noAnswer}
          </button>
        </div>
        <ChangeProblem
          save={save}
          describe={describe}
          onKeepTheirs={() => setTypedSize(undefined)}
          onSaveMine={(current) =>
            save.variables && save.mutate({ ...save.variables, seen: current })
          }
        />
      </form>
    </details>
  );
}
