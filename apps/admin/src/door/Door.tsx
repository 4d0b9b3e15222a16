import { inLocale } from '@dawat/domain';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { Loaded } from '../handheld/Loaded.tsx';
import { useWords } from '../handheld/language.tsx';
import type { Setback } from '../handheld/tap-queue.ts';
import { Unsaved } from '../handheld/Unsaved.tsx';
import { type Arrival, arrivals } from './arrivals.ts';
import { Finder } from './Finder.tsx';
import { countQuery, type DoorEvent, eventsQuery } from './queries.ts';
import { WalkIns } from './WalkIns.tsx';
import { WORDS } from './words.ts';

export function Door(): ReactNode {
  const { words, digits } = useWords(WORDS);
  const query = useQuery(eventsQuery);

  function explain(tap: Arrival, { arrived }: Setback): string {
    const name = tap.kind === 'check_in' ? tap.name : words.walkIn;
    return arrived === undefined
      ? words.refused(name, digits(tap.arrived))
      : words.overtaken(name, digits(arrived), digits(tap.arrived));
  }
  return (
    <>
      <Loaded query={query}>{(events) => <OneEvent events={events} />}</Loaded>
      <Unsaved queue={arrivals} explain={explain} />
    </>
  );
}

function OneEvent({ events }: { events: DoorEvent[] }): ReactNode {
  const { words, locale } = useWords(WORDS);
  const [eventId, setEventId] = useState(
    () => new URLSearchParams(location.search).get('event_id') ?? nearestInTime(events)?.id,
  );
  const event = events.find(({ id }) => id === eventId) ?? nearestInTime(events);
  if (!event) return <p className="notice">{words.noEvents}</p>;

  const titleOf = ({ title_en, title_bn }: DoorEvent) => inLocale(locale, title_en, title_bn);
  function choose(id: string): void {
    history.replaceState(null, '', `?event_id=${id}`);
    setEventId(id);
  }
  return (
    <>
      {events.length === 1 ? (
        <h2>{titleOf(event)}</h2>
      ) : (
        <select
          aria-label={words.ceremony}
          value={event.id}
          onChange={({ target }) => choose(target.value)}
        >
          {events.map((one) => (
            <option key={one.id} value={one.id}>
              {titleOf(one)}
            </option>
          ))}
        </select>
      )}
      <div key={event.id} className="stack">
        <Tally eventId={event.id} />
        <Finder eventId={event.id} />
        <WalkIns eventId={event.id} />
      </div>
    </>
  );
}

function Tally({ eventId }: { eventId: string }): ReactNode {
  const { words, digits } = useWords(WORDS);
  const query = useQuery(countQuery(eventId));
  return (
    <Loaded query={query}>
      {({ arrived, expected, walk_ins }) => (
        <div className="tally">
          <p>
            <strong>{digits(arrived)}</strong> {words.arrived}
          </p>
          <p className="dimmed">{words.tally(digits(expected), digits(walk_ins))}</p>
        </div>
      )}
    </Loaded>
  );
}

function nearestInTime(events: DoorEvent[]): DoorEvent | undefined {
  const distance = ({ starts_at }: DoorEvent) => Math.abs(Date.parse(starts_at) - Date.now());
  return [...events].sort((a, b) => distance(a) - distance(b))[0];
}
