import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { eventsQuery } from '../api/events.ts';
import { FilterSelect } from './FilterSelect.tsx';

interface Props {
  value: string | undefined;
  onChange: (eventId: string) => void;
}

export function EventFilter(props: Props): ReactNode {
  const options = (useQuery(eventsQuery).data ?? []).map(({ id, title_en, is_sample }) => ({
    value: id,
    label: is_sample ? `${title_en} (sample)` : title_en,
  }));
  return <FilterSelect label="Event" any="All events" options={options} {...props} />;
}
