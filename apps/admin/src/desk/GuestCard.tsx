import { fillMessage, inLocale, withEntries } from '@dawat/domain';
import type { ReactNode } from 'react';
import { useWords } from '../handheld/language.tsx';
import { Answer } from './Answer.tsx';
import { Corrections } from './Corrections.tsx';
import { deskTaps } from './desk-taps.ts';
import type { DeskGuest, List, Turn } from './queries.ts';
import { useStored } from './use-stored.ts';
import { CHANNEL_OF, type Way, Ways } from './Ways.tsx';
import { Wording } from './Wording.tsx';
import { WORDS } from './words.ts';

interface Props {
  list: List;
  turn: Turn;
  guest: DeskGuest;
}

interface Progress {
  /** Whom it is about. A new number, link or time means that the message must go again. */
  about?: string;
  ticked?: string[];
  way?: Way;
}

export function GuestCard({ list, turn, guest }: Props): ReactNode {
  const { words, locale } = useWords(WORDS);
  const { purpose } = list;
  const about = [guest.id, purpose, guest.version, guest.phone].join();
  const [progress, setProgress] = useStored<Progress>('progress', {});
  const { ticked = [], way } = progress.about === about ? progress : ({} as Progress);
  const others = guest.other_ceremonies.filter(({ guest_id }) => ticked.includes(guest_id));

  // An edit is kept under the text that it began from, so a new time or venue sets it aside.
  const [edits, setEdits] = useStored<Record<string, string>>('wording', {});
  const messages = others.length > 0 ? turn.household_messages : turn.messages;
  const pane = messages[guest.preferred_locale][guest.invitation_type];
  const body = edits[pane.body] ?? pane.body;
  const chosen = others.map(({ guest_id }) => guest_id).join();
  const link =
    guest.links.find((choice) => choice.ticked.join() === chosen)?.url ?? guest.invitation_url;
  const entries = [
    ...others.filter(({ is_earlier }) => is_earlier),
    guest,
    ...others.filter(({ is_earlier }) => !is_earlier),
  ].map(({ paragraph }) => paragraph);
  const listed = others.length > 0 ? withEntries(body, entries) : body;
  const text = fillMessage({ ...pane, body: listed }, { name: guest.name, link }).body;

  function tick(id: string, isTicked: boolean): void {
    setProgress({ about, ticked: isTicked ? [...ticked, id] : ticked.filter((one) => one !== id) });
  }

  function tap(by?: Way): void {
    const guests = [{ guest_id: guest.id, version: guest.version }, ...others].map(
      ({ guest_id, version }) => ({ guest_id, version }),
    );
    const { id, name, handover_id } = guest;
    deskTaps.add({
      guest: { id, name, handover_id },
      purpose,
      handover: by && { channel: CHANNEL_OF[by], guests },
    });
    setProgress({});
    scrollTo(0, 0);
  }

  return (
    <>
      <section className="card stack">
        <div aria-live="polite">
          <h2>{guest.name}</h2>
          <p className="dimmed">
            {[guest.known_as, guest.formatted_phone ?? words.noPhone].filter(Boolean).join(' · ')}
          </p>
          {guest.note && <p className="dimmed">{guest.note}</p>}
        </div>
        {guest.other_ceremonies.length > 0 && (
          <fieldset>
            <legend className="dimmed">{words.alsoInvite}</legend>
            {guest.other_ceremonies.map(({ guest_id, title_en, title_bn }) => (
              <label key={guest_id} className="tick">
                <input
                  type="checkbox"
                  checked={ticked.includes(guest_id)}
                  onChange={({ target }) => tick(guest_id, target.checked)}
                />
                {inLocale(locale, title_en, title_bn)}
              </label>
            ))}
          </fieldset>
        )}
        <Answer guest={guest} />
        <p className="message" lang={guest.preferred_locale}>
          {text}
        </p>
        <Wording
          key={pane.body}
          guest={guest}
          standard={pane}
          body={body}
          onSave={(edited) => setEdits({ ...edits, [pane.body]: edited })}
        />
        <Corrections guest={guest} />
      </section>
      <div className="thumb stack">
        <Ways
          guest={guest}
          text={text}
          rehearsal={turn.rehearsal}
          chosen={way}
          onChoose={(chosen) => setProgress({ about, ticked, way: chosen })}
        />
        <div className="row">
          <button type="button" onClick={() => tap()}>
            {words.skip}
          </button>
          <button type="button" className="primary wide" disabled={!way} onClick={() => tap(way)}>
            {words.marks[way ? CHANNEL_OF[way] : 'other']}
          </button>
        </div>
      </div>
    </>
  );
}
