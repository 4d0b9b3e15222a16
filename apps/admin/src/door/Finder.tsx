import { inLocale, LIMITS } from '@dawat/domain';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { Loaded } from '../handheld/Loaded.tsx';
import { useWords } from '../handheld/language.tsx';
import { Camera } from './Camera.tsx';
import { GuestCards } from './GuestCards.tsx';
import { type Reading, scanQuery, searchQuery } from './queries.ts';
import { WORDS } from './words.ts';

/** Shows whichever came last: a search or a scan. */
export function Finder({ eventId }: { eventId: string }): ReactNode {
  const { words } = useWords(WORDS);
  const [sought, setSought] = useState<string | Reading>('');
  const [isScanning, setScanning] = useState(false);
  const typed = typeof sought === 'string' ? sought : '';
  return (
    <>
      <div className="row ends">
        <label>
          {words.search}
          <input
            type="search"
            autoComplete="off"
            spellCheck={false}
            maxLength={LIMITS.line}
            value={typed}
            onChange={({ target }) => setSought(target.value)}
            onFocus={({ target }) => target.select()}
          />
        </label>
        <button type="button" className="fitted" onClick={() => setScanning(!isScanning)}>
          {isScanning ? words.stopScanning : words.scan}
        </button>
      </div>
      {isScanning && <Camera onRead={setSought} />}
      {typeof sought !== 'string' ? (
        <Scanned key={sought.at} eventId={eventId} reading={sought} />
      ) : typed.trim() ? (
        <Searched eventId={eventId} typed={typed.trim()} />
      ) : (
        <p className="dimmed">{words.hint}</p>
      )}
    </>
  );
}

function Searched({ eventId, typed }: { eventId: string; typed: string }): ReactNode {
  const { words, digits } = useWords(WORDS);
  const query = useQuery({ ...searchQuery(eventId, typed), placeholderData: keepPreviousData });
  return (
    <Loaded query={query}>
      {({ total, items }) => (
        <>
          <GuestCards guests={items} />
          <p role="status" className="dimmed">
            {total === 0 && words.nobody}
            {total > items.length && words.more(digits(total - items.length))}
          </p>
        </>
      )}
    </Loaded>
  );
}

function Scanned({ eventId, reading }: { eventId: string; reading: Reading }): ReactNode {
  const { words, locale } = useWords(WORDS);
  const query = useQuery(scanQuery(eventId, reading));
  return (
    <Loaded query={query}>
      {({ ceremony, hadArrived, items }) => {
        const tone = items.length === 0 ? 'bad' : hadArrived || ceremony ? '' : 'good';
        const ofGuest = hadArrived ? words.already : ceremony ? words.alsoHere : words.found;
        return (
          <>
            <p role="alert" className={`notice ${tone}`}>
              {ceremony &&
                `${words.otherEvent(inLocale(locale, ceremony.title_en, ceremony.title_bn))} `}
              {items.length > 0 ? ofGuest : !ceremony && words.unknown}
            </p>
            <GuestCards guests={items} />
          </>
        );
      }}
    </Loaded>
  );
}
