import { toAsciiDigits } from '@dawat/domain';
import { TextInput, type TextInputProps } from '@mantine/core';
import type { ReactNode } from 'react';

interface Props extends Omit<TextInputProps, 'value' | 'onChange'> {
  value?: number | null;
  onChange: (value: number | null) => void;
}

/** A whole number, typed in either script's digits. */
export function CountInput({ value, onChange, ...props }: Props): ReactNode {
  return (
    <TextInput
      {...props}
      inputMode="numeric"
      maxLength={6}
      value={value ?? ''}
      onChange={(event) => {
        const digits = toAsciiDigits(event.currentTarget.value);
        if (/^\d*$/.test(digits)) onChange(digits === '' ? null : Number(digits));
      }}
    />
  );
}
