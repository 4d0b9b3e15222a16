import { LIMITS } from '@dawat/domain';
import { TextInput } from '@mantine/core';
import { IconSearch } from '@tabler/icons-react';
import { type ReactNode, useEffect, useRef } from 'react';

interface Props {
  placeholder: string;
  value: string;
  onChange: (text: string) => void;
}

/** Uncontrolled, since the URL follows a keystroke too late to hold the caret or a Bangla IME. */
export function SearchInput({ placeholder, value, onChange }: Props): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (input.current && input.current !== document.activeElement) input.current.value = value;
  }, [value]);
  return (
    <TextInput
      ref={input}
      type="search"
      label="Search"
      placeholder={placeholder}
      maxLength={LIMITS.line}
      leftSection={<IconSearch size={16} aria-hidden />}
      defaultValue={value}
      onChange={(event) => onChange(event.currentTarget.value)}
    />
  );
}
