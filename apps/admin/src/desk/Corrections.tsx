import { LIMITS, type Locale } from '@dawat/domain';
import { type ReactNode, useState } from 'react';
import { ApiError, api, type BodyOf, hasCode, unwrap } from '../api/client.ts';
import { useWords } from '../handheld/language.tsx';
import { keysOf, pick } from '../ui/drafts.ts';
import { ChangeProblem } from './ChangeProblem.tsx';
import { type DeskGuest, ofGuest } from './queries.ts';
import { useGuestChange } from './use-guest-change.ts';
import { WORDS } from './words.ts';

type Seen = Partial<Pick<DeskGuest, 'phone' | 'preferred_locale' | 'max_party_size'>>;
type Typed = { [Name in keyof Seen]: string };

const LANGUAGES: Record<Locale, string> = { en: 'English', bn: 'বাংলা' };
const UNTOUCHED: { typed: Typed; seen: Seen } = { typed: {}, seen: {} };

export function Corrections({ guest }: { guest: DeskGuest }): ReactNode {
  const { words, digits } = useWords(WORDS);
  // A field follows the guest until it is typed in, and `seen` is what it then held.
  const [{ typed, seen }, setEdit] = useState(UNTOUCHED);
  const save = useGuestChange((body: BodyOf<'updateGuest'> & { seen: Seen }) =>
    unwrap(api.PATCH('/api/admin/guests/{guest_id}', { ...ofGuest(guest), body })),
  );

  function input(name: keyof Seen) {
    return {
      value: typed[name] ?? guest[name] ?? '',
      disabled: save.isPending,
      onChange: ({ target }: { target: { value: string } }) =>
        setEdit({
          typed: { ...typed, [name]: target.value },
          seen: { [name]: guest[name], ...seen },
        }),
    };
  }

  function submit(newer?: Seen): void {
    const rested = { ...seen, ...newer };
    setEdit({ typed, seen: rested });
    save.mutate({ ...toChanges(typed), seen: rested }, { onSuccess: () => setEdit(UNTOUCHED) });
  }

  const changedOf = (current: Seen): (keyof Seen)[] =>
    keysOf(current).filter((name) => current[name] !== seen[name]);

  function describe(current: Seen): string {
    const { phone, preferred_locale = 'en', max_party_size = 1 } = current;
    const lines = {
      phone: phone ?? words.noPhone,
      preferred_locale: LANGUAGES[preferred_locale],
      max_party_size: `${words.seats} ${digits(max_party_size)}`,
    };
    return changedOf(current)
      .map((name) => lines[name])
      .join(' · ');
  }

  function keepTheirs(current: Seen): void {
    const kept = keysOf(typed).filter((name) => !changedOf(current).includes(name));
    setEdit({ typed: pick(typed, kept), seen: pick(seen, kept) });
  }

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
          submit();
        }}
      >
        <label>
          {words.phone}
          <input type="tel" name="phone" {...input('phone')} aria-invalid={isPhoneWrong} />
        </label>
        {isPhoneWrong && (
          <p className="notice bad" role="alert">
            {words.wrongPhone}
          </p>
        )}
        <div className="row">
          <label>
            {words.language}
            <select name="locale" {...input('preferred_locale')}>
              <option value="en">{LANGUAGES.en}</option>
              <option value="bn">{LANGUAGES.bn}</option>
            </select>
          </label>
          <label>
            {words.seats}
            <input
              type="number"
              required
              min={1}
              max={LIMITS.seats}
              name="seats"
              {...input('max_party_size')}
            />
          </label>
        </div>
        <button type="submit" disabled={hasCode(save.error, 'changed_meanwhile')}>
          {save.isPending ? words.saving : words.save}
        </button>
        {save.isSuccess && <p role="status">{words.saved}</p>}
        {!isPhoneWrong && (
          <ChangeProblem
            save={save}
            describe={describe}
            onSaveMine={submit}
            onKeepTheirs={keepTheirs}
          />
        )}
      </form>
    </details>
  );
}

function toChanges({
  phone,
  preferred_locale,
  max_party_size,
}: Typed): Omit<BodyOf<'updateGuest'>, 'seen'> {
  const seats = Number(max_party_size);
  return {
    phone,
    preferred_locale: preferred_locale as Locale | undefined,
    ...(seats > 0 && { max_party_size: seats, invitation_type: seats > 1 ? 'family' : 'single' }),
  };
}
