import { HAND_PURPOSES, inLocale } from '@dawat/domain';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect } from 'react';
import { useSession } from '../api/session.ts';
import { Loaded } from '../handheld/Loaded.tsx';
import { useWords } from '../handheld/language.tsx';
import { Unsaved } from '../handheld/Unsaved.tsx';
import { deskTaps } from './desk-taps.ts';
import { Queue } from './Queue.tsx';
import { deskEventsQuery, type List, type Share } from './queries.ts';
import { useStored } from './use-stored.ts';
import { WORDS } from './words.ts';

const SHARES: Share[] = ['anyone', 'mine', 'unassigned'];

export function Desk(): ReactNode {
  const { words, locale } = useWords(WORDS);
  const { user } = useSession();
  const query = useQuery(deskEventsQuery('anyone'));
  const [chosen, choose] = useStored<Partial<List>>(`${user.id}.list`, {});
  // A link from Home names a list once. After a reload the desk is where it was left.
  useEffect(() => {
    const asked = new URLSearchParams(location.search);
    const purpose = HAND_PURPOSES.find((each) => each === asked.get('purpose'));
    if (!purpose) return;
    history.replaceState(null, '', location.pathname);
    choose({ purpose, eventId: asked.get('event_id') ?? undefined });
  }, []);
  return (
    <>
      <Unsaved
        queue={deskTaps}
        explain={({ guest }, { why }) =>
          (why === 'details_changed' ? words.detailsChanged : words.refused)(guest.name)
        }
      />
      <Loaded query={query}>
        {(events) => {
          const event =
            events.find(({ id }) => id === chosen.eventId) ??
            events.find(({ left }) => left.invitation > 0) ??
            events[0];
          if (!event) return <p className="notice">{words.noGuests}</p>;
          const list: List = {
            purpose: 'invitation',
            share: 'anyone',
            ...chosen,
            eventId: event.id,
          };
          return (
            <>
              <div className="row modes">
                {HAND_PURPOSES.map((purpose) => (
                  <button
                    key={purpose}
                    type="button"
                    aria-pressed={purpose === list.purpose}
                    onClick={() => choose({ ...list, purpose })}
                  >
                    {words.purposes[purpose]}
                  </button>
                ))}
              </div>
              <div className="row">
                <select
                  aria-label={words.ceremony}
                  value={list.eventId}
                  onChange={({ target }) => choose({ ...list, eventId: target.value })}
                >
                  {events.map(({ id, title_en, title_bn }) => (
                    <option key={id} value={id}>
                      {inLocale(locale, title_en, title_bn)}
                    </option>
                  ))}
                </select>
                {user.role !== 'inviter' && (
                  <select
                    aria-label={words.whose}
                    value={list.share}
                    onChange={({ target }) => choose({ ...list, share: target.value as Share })}
                  >
                    {SHARES.map((share) => (
                      <option key={share} value={share}>
                        {words.shares[share]}
                      </option>
                    ))}
                  </select>
                )}
              </div>
              <Queue
                key={`${list.eventId} ${list.purpose} ${list.share}`}
                list={list}
                onChoose={choose}
              />
            </>
          );
        }}
      </Loaded>
    </>
  );
}
