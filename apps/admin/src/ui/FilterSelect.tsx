import { NativeSelect, type NativeSelectProps } from '@mantine/core';
import type { ReactNode } from 'react';

interface Props extends Omit<NativeSelectProps, 'value' | 'onChange' | 'data'> {
  label: string;
  /** The label of the choice that filters nothing. */
  any?: string;
  options: { value: string; label: string }[];
  value: string | undefined;
  onChange: (value: string) => void;
}

export function FilterSelect({
  any = 'Any',
  options,
  value = '',
  onChange,
  ...props
}: Props): ReactNode {
  // A value from the URL that is no longer offered still filters, so it must still show.
  const isOffered = value === '' || options.some((option) => option.value === value);
  return (
    <NativeSelect
      {...props}
      data={[
        { value: '', label: any },
        ...options,
        ...(isOffered ? [] : [{ value, label: value }]),
      ]}
      value={value}
      onChange={(event) => onChange(event.currentTarget.value)}
    />
  );
}
