import { type ReactNode, useState } from 'react';
import { useWords } from '../handheld/language.tsx';
import { arrivals, pendingCount } from './arrivals.ts';
import type { DoorGuest } from './queries.ts';
import { Stepper } from './Stepper.tsx';
import { WORDS } from './words.ts';

export function GuestCards({ guests }: { guests: DoorGuest[] }): ReactNode {
  const taps = arrivals.useTaps();
  if (guests.length === 0) return null;
  return (
    <ul className="stack">
      {guests.map((guest) => (
        <GuestCard key={guest.id} guest={guest} pending={pendingCount(taps, guest.id)} />
      ))}
    </ul>
  );
}

function GuestCard({ guest, pending }: { guest: DoorGuest; pending?: number }): ReactNode {
  const { words, digits } = useWords(WORDS);
  const [chosen, setChosen] = useState<number>();
  const seen = pending ?? guest.arrived;
  const expected = guest.party_size || (guest.rsvp_status === 'pending' ? guest.max_party_size : 1);
  const count = chosen ?? (seen || expected);
  const isRecorded = count === seen && seen > 0;
  const facts = [
    guest.known_as,
    guest.phone_ending && words.phoneEnds(guest.phone_ending),
    words[guest.rsvp_status](digits(expected)),
  ];

  function record(): void {
    if (count === seen) return;
    arrivals.add({ kind: 'check_in', guest_id: guest.id, name: guest.name, arrived: count, seen });
    setChosen(undefined);
  }
  return (
    <li className="card stack" aria-label={guest.name}>
      <div>
        <h2>{guest.name}</h2>
        <p className="dimmed">{facts.filter(Boolean).join(' · ')}</p>
      </div>
      <Stepper count={count} least={seen > 0 ? 0 : 1} onChange={setChosen}>
        <button
          type="button"
          className={isRecorded ? `notice ${pending === undefined ? 'good' : ''}` : 'primary'}
          aria-disabled={isRecorded}
          aria-live="polite"
          onClick={record}
        >
          {(isRecorded ? words.hasArrived : seen ? words.changeTo : words.checkIn)(digits(count))}
          {isRecorded && pending !== undefined && ` · ${words.waiting}`}
        </button>
      </Stepper>
    </li>
  );
}
