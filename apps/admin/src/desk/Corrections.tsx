import { LIMITS, type Locale } from '@dawat/domain';
import type { ReactNode } from 'react';
import { ApiError, api, type BodyOf, unwrap } from '../api/client.ts';
import { Problem } from '../handheld/Loaded.tsx';
import { useWords } from '../handheld/language.tsx';
import { type DeskGuest, ofGuest } from './queries.ts';
import { useGuestChange } from './use-guest-change.ts';
import { WORDS } from './words.ts';

type Changes = BodyOf<'updateGuest'>;

export function Corrections({ guest }: { guest: DeskGuest }): ReactNode {
  const { words } = useWords(WORDS);
  const save = useGuestChange((body: Changes) =>
    unwrap(api.PATCH('/api/admin/guests/{guest_id}', { ...ofGuest(guest), body })),
  );
  const isPhoneWrong =
    save.error instanceof ApiError &&
    save.error.problem.errors?.some(({ field }) => field === 'phone');
  return (
    <details>
      <summary>{words.correct}</summary>
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          save.mutate(readChanges(new FormData(event.currentTarget), guest));
        }}
      >
        <label>
          {words.phone}
          <input
            name="phone"
            type="tel"
            defaultValue={guest.phone ?? ''}
            aria-invalid={isPhoneWrong}
          />
        </label>
        {isPhoneWrong && (
          <p className="notice bad" role="alert">
            {words.wrongPhone}
          </p>
        )}
        <div className="row">
          <label>
            {words.language}
            <select name="locale" defaultValue={guest.preferred_locale}>
              <option value="en">English</option>
              <option value="bn">বাংলা</option>
            </select>
          </label>
          <label>
            {words.seats}
            <input
              name="seats"
              type="number"
              required
              min={1}
              max={LIMITS.seats}
              defaultValue={guest.max_party_size}
            />
          </label>
        </div>
        <button type="submit">{save.isPending ? words.saving : words.save}</button>
        {save.isSuccess && <p role="status">{words.saved}</p>}
        {!isPhoneWrong && <Problem error={save.error} />}
      </form>
    </details>
  );
}

function readChanges(form: FormData, guest: DeskGuest): Changes {
  const seats = Number(form.get('seats'));
  return {
    phone: String(form.get('phone')) || null,
    preferred_locale: form.get('locale') as Locale,
    ...(seats !== guest.max_party_size && {
      max_party_size: seats,
      invitation_type: seats > 1 ? 'family' : 'single',
    }),
  };
}
