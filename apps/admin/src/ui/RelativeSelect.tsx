import type { ComponentProps, ReactNode } from 'react';
import { useRelativeOptions } from '../api/relatives.ts';
import { FilterSelect } from './FilterSelect.tsx';

interface Props extends Omit<ComponentProps<typeof FilterSelect>, 'options' | 'label'> {
  eventId?: string;
  label?: string;
}

/** An empty value is nobody. */
export function RelativeSelect({ eventId, label = 'Relative', ...select }: Props): ReactNode {
  const options = useRelativeOptions(eventId, select.value);
  return <FilterSelect label={label} any="Nobody" options={options} {...select} />;
}
