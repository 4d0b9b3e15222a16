import { NativeSelect } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { Report } from './upload.ts';

interface Props {
  report: Report | undefined;
  chosen: string | undefined;
  onChange: (sheet: string) => void;
}

export function SheetSelect({ report, chosen, onChange }: Props): ReactNode {
  // A sheet that is refused has no report, and another must still be on offer.
  const [last, setLast] = useState(report);
  if (report && report !== last) setLast(report);
  if (!last || last.sheets.length < 2) return null;
  return (
    <NativeSelect
      label="Sheet"
      description={`This workbook has ${last.sheets.length} sheets. One is imported at a time.`}
      maw="24rem"
      data={last.sheets}
      value={chosen ?? last.sheet ?? undefined}
      onChange={({ target }) => onChange(target.value)}
    />
  );
}
