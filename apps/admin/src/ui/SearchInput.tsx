import { LIMITS } from '@dawat/domain';
import { TextInput } from '@mantine/core';
import { IconSearch } from '@tabler/icons-react';
import { type ReactNode, useEffect, useRef } from 'react';

interface Props {
  /** Leaves the label to screen readers. */
  isBare?: boolean;
  placeholder: string;
  value: string;
  onChange: (text: string) => void;
}

/** Uncontrolled, since the URL follows a keystroke too late to hold the caret or a Bangla IME. */
export function SearchInput({ isBare, placeholder, value, onChange }: Props): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (input.current && input.current !== document.activeElement) input.current.value = value;
  }, [value]);
  return (
    <TextInput
      ref={input}
      type="search"
      {...(isBare ? { 'aria-label': 'Search', flex: 1 } : { label: 'Search' })}
      placeholder={placeholder}
      maxLength={LIMITS.line}
      leftSection={<IconSearch size={16} aria-hidden />}
      defaultValue={value}
      onChange={(event) => onChange(event.currentTarget.value)}
    />
  );
}
