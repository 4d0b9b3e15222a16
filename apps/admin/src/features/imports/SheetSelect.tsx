import { NativeSelect } from '@mantine/core';
import type { ReactNode } from 'react';

interface Props {
  sheets: string[];
  value: string | undefined;
  onChange: (sheet: string) => void;
}

export function SheetSelect({ sheets, value, onChange }: Props): ReactNode {
  if (sheets.length < 2) return null;
  return (
    <NativeSelect
      label="Sheet"
      description={`This workbook has ${sheets.length} sheets. One is imported at a time.`}
      maw="24rem"
      data={sheets}
      value={value}
      onChange={({ target }) => onChange(target.value)}
    />
  );
}
