import { Button } from '@mantine/core';
import { IconFileExport } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { SelectionButton } from '../../../ui/SelectionButton.tsx';
import type { Whom } from './download.ts';
import { ExportDialog } from './ExportDialog.tsx';

interface Props {
  eventId: string | undefined;
  whom: Whom;
  count: number;
}

export function ExportButton({ eventId, whom, count }: Props): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      {'ids' in whom ? (
        <SelectionButton count={count} onClick={() => setOpen(true)}>
          Export
        </SelectionButton>
      ) : (
        <Button
          variant="default"
          leftSection={<IconFileExport size={16} aria-hidden />}
          disabled={count === 0}
          onClick={() => setOpen(true)}
        >
          Export
        </Button>
      )}
      {isOpen && (
        <ExportDialog eventId={eventId} whom={whom} count={count} onClose={() => setOpen(false)} />
      )}
    </>
  );
}
