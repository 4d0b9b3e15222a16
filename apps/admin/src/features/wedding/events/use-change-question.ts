import { checkEvent, detailsOf, whatChanged } from '@dawat/domain';
import { useQueryClient } from '@tanstack/react-query';
import { useRef, useState } from 'react';
import { type Cards, cardsQuery } from '../../../api/cards.ts';
import type { QueryOf, ResponseOf } from '../../../api/client.ts';
import { changeAudienceQuery, type Event } from '../../../api/events.ts';
import { useWedding } from '../../../api/wedding.ts';
import { isAlike } from '../../../ui/drafts.ts';
import type { EventDraft } from './event-draft.ts';

/** `null` is "do not save". */
type Answer = QueryOf<'updateEvent'> | null;

export interface ChangeQuestion {
  audience: ResponseOf<'getAudience'>;
  cards: Cards;
  /** A new time is never a mere correction. */
  isOnlyPlace: boolean;
  answer: (answer: Answer) => void;
}

/**
 * `ask` answers at once, unless the edit moves an event that guests know of. A save that is
 * tried again is not asked about twice, until `forget`.
 */
export function useChangeQuestion(event: Event): {
  question: ChangeQuestion | undefined;
  ask: (changes: Partial<EventDraft>) => Promise<Answer>;
  forget: () => void;
} {
  const wedding = useWedding();
  const queryClient = useQueryClient();
  const [question, setQuestion] = useState<ChangeQuestion>();
  const last = useRef<{ changes: object; given: Answer }>(undefined);

  async function ask(changes: Partial<EventDraft>): Promise<Answer> {
    if (last.current?.given && isAlike(last.current.changes, changes)) return last.current.given;
    const edited = { ...event, ...checkEvent(changes, wedding, event).values };
    const zone = wedding.time_zone;
    const { time, either } = whatChanged(detailsOf(event, zone), detailsOf(edited, zone));
    if (!either) return {};

    const audience = await queryClient.fetchQuery({
      ...changeAudienceQuery(event.id),
      staleTime: 0,
    });
    const cards = await queryClient.fetchQuery(cardsQuery(event.id));
    if (!audience.is_announced && audience.waiting_mails === 0 && !cards.published) return {};
    const given = await new Promise<Answer>((answer) =>
      setQuestion({ audience, cards, isOnlyPlace: !time, answer }),
    );
    setQuestion(undefined);
    last.current = { changes, given };
    return given;
  }

  function forget(): void {
    last.current = undefined;
  }
  return { question, ask, forget };
}
