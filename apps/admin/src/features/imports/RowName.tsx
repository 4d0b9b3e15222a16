import { LIMITS } from '@dawat/domain';
import { TextInput } from '@mantine/core';
import { type ReactNode, useState } from 'react';

interface Props {
  row: number;
  name: string;
  onCorrect: (name: string) => void;
}

/** Reports a name once it is finished, since each correction uploads the file again. */
export function RowName({ row, name, onCorrect }: Props): ReactNode {
  const [draft, setDraft] = useState<string>();

  function finish(): void {
    if (draft !== undefined && draft !== name) onCorrect(draft);
    setDraft(undefined);
  }

  return (
    <TextInput
      size="sm"
      aria-label={`Name in row ${row}`}
      maxLength={LIMITS.name}
      value={draft ?? name}
      onChange={({ target }) => setDraft(target.value)}
      onBlur={finish}
      onKeyDown={({ key, nativeEvent }) => key === 'Enter' && !nativeEvent.isComposing && finish()}
    />
  );
}
