import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { changeAudienceQuery } from '../../../api/events.ts';

export interface News {
  eventId: string;
  calendar_sequence: number;
  details: string;
  catchUp(): Promise<void>;
}

/**
 * An event's details as they were when its list was opened, while somebody is left to tell.
 * Coming back from a call fetches them again, but does not change what was said in it.
 */
export function useNews(eventId: string | undefined): News | undefined {
  const query = useQuery({ ...changeAudienceQuery(eventId ?? ''), enabled: !!eventId });
  const [read, setRead] = useState<Omit<News, 'catchUp'>>();
  if (!eventId || !query.data?.not_yet_told) return undefined;
  if (read?.eventId !== eventId) {
    if (query.isFetchedAfterMount) setRead({ ...query.data, eventId });
    return undefined;
  }
  return {
    ...read,
    async catchUp() {
      const { data } = await query.refetch();
      if (data) setRead({ ...data, eventId });
    },
  };
}
