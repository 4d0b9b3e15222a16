import type { ReactNode } from 'react';
import { useEventOptions } from '../api/events.ts';
import { FilterSelect } from './FilterSelect.tsx';

interface Props {
  value: string | undefined;
  onChange: (eventId: string) => void;
}

export function EventFilter(props: Props): ReactNode {
  return <FilterSelect label="Event" any="All events" options={useEventOptions()} {...props} />;
}
