import { checkEvent, detailsOf, whatChanged } from '@dawat/domain';
import { useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { cardsQuery } from '../../api/cards.ts';
import type { QueryOf, ResponseOf } from '../../api/client.ts';
import { changeAudienceQuery, type Event } from '../../api/events.ts';
import { useWedding } from '../../api/wedding.ts';
import type { EventDraft } from './event-draft.ts';

/** `null` is "do not save". */
type Answer = QueryOf<'updateEvent'> | null;

export interface ChangeQuestion {
  audience: ResponseOf<'getAudience'>;
  hasOwnCard: boolean;
  answer: (answer: Answer) => void;
}

/** `ask` answers at once, unless the edit moves an event that guests know of. */
export function useChangeQuestion(event: Event): {
  question: ChangeQuestion | undefined;
  ask: (changes: Partial<EventDraft>) => Promise<Answer>;
} {
  const wedding = useWedding();
  const queryClient = useQueryClient();
  const [question, setQuestion] = useState<ChangeQuestion>();

  async function ask(changes: Partial<EventDraft>): Promise<Answer> {
    const edited = { ...event, ...checkEvent(changes, wedding, event).values };
    const zone = wedding.time_zone;
    if (!whatChanged(detailsOf(event, zone), detailsOf(edited, zone)).either) return {};

    const audience = await queryClient.fetchQuery({
      ...changeAudienceQuery(event.id),
      staleTime: 0,
    });
    const hasOwnCard = (await queryClient.fetchQuery(cardsQuery(event.id))).published !== null;
    if (!audience.is_announced && audience.waiting_mails === 0 && !hasOwnCard) return {};
    const given = await new Promise<Answer>((answer) =>
      setQuestion({ audience, hasOwnCard, answer }),
    );
    setQuestion(undefined);
    return given;
  }
  return { question, ask };
}
