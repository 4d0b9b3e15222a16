import { Button, Stack, Textarea } from '@mantine/core';
import type { ReactNode } from 'react';

interface Props {
  text: string;
  onChange: (text: string) => void;
  onPick: (file: File) => void;
}

/** Pasted text is sent as a file: the server tells lines from cells by their content. */
export function PasteBox({ text, onChange, onPick }: Props): ReactNode {
  return (
    <Stack gap="xs">
      <Textarea
        label="Or paste a list"
        description="One guest a line, from a chat or a note, or cells copied from a spreadsheet."
        placeholder={'1. Abdul Karim 01700-000101 (4)\n2. রহিমা খাতুন - ০১৭০০০০০১০২'}
        rows={5}
        resize="vertical"
        spellCheck={false}
        value={text}
        onChange={({ target }) => onChange(target.value)}
      />
      <Button
        ml="auto"
        disabled={text.trim() === ''}
        onClick={() => onPick(new File([text], 'the pasted list'))}
      >
        Preview pasted list
      </Button>
    </Stack>
  );
}
