import { LIMITS } from '@dawat/domain';
import { Button, Stack, Text, Textarea } from '@mantine/core';
import { IconFileImport } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { ErrorAlert } from '../../../ui/ErrorAlert.tsx';
import { formatCount } from '../../../ui/format.ts';
import classes from './FilePicker.module.css';

const MOST_MEGABYTES = LIMITS.fileBytes / 2 ** 20;

interface Props {
  /** Held by the dialog, so that it is still there after a preview. */
  pasted: string;
  onPaste: (text: string) => void;
  onPick: (file: File) => void;
}

export function FilePicker({ pasted, onPaste, onPick }: Props): ReactNode {
  const [error, setError] = useState<Error | null>(null);

  async function pick(file: File): Promise<void> {
    if (file.size > LIMITS.fileBytes) {
      return setError(
        new Error(`${file.name} is over ${MOST_MEGABYTES} MB. Split it into several.`),
      );
    }
    try {
      // A copy, so that what is imported is what was previewed, even if the file is saved again.
      onPick(new File([await file.arrayBuffer()], file.name));
    } catch {
      setError(new Error(`${file.name} could not be opened.`));
    }
  }

  return (
    <Stack>
      <Stack className={classes.zone} align="center" ta="center" gap={4} px="md" py={32}>
        <IconFileImport size={36} stroke={1.25} aria-hidden />
        <Text fw={600}>Choose an Excel, CSV or contacts (.vcf) file, or drop it here</Text>
        <Text size="sm" c="dimmed">
          Up to {formatCount(LIMITS.fileRows)} rows and {MOST_MEGABYTES} MB
        </Text>
        <input
          type="file"
          aria-label="Guest list file"
          data-autofocus
          className={classes.input}
          onChange={({ target }) => target.files?.[0] && pick(target.files[0])}
        />
      </Stack>
      <ErrorAlert error={error} />
      <Text size="sm" c="dimmed">
        Only a name is needed for each guest, and headings may be in English or Bangla. Exports of
        Google Contacts, Outlook, Zola, Joy and The Knot work as they are. You see a preview before
        anything is saved.
      </Text>
      <PasteBox text={pasted} onChange={onPaste} onPick={onPick} />
    </Stack>
  );
}

interface PasteBoxProps {
  text: string;
  onChange: (text: string) => void;
  onPick: (file: File) => void;
}

/** Pasted text is sent as a file: the server tells lines from cells by their content. */
function PasteBox({ text, onChange, onPick }: PasteBoxProps): ReactNode {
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
