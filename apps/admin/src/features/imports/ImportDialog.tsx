import { Modal, Stack } from '@mantine/core';
import { useMediaQuery } from '@mantine/hooks';
import { type ReactNode, useState } from 'react';
import type { Event } from '../../api/events.ts';
import { useAction } from '../../ui/use-action.ts';
import { FilePicker } from './FilePicker.tsx';
import { ImportPreview } from './ImportPreview.tsx';
import { ImportReport } from './ImportReport.tsx';
import { RecentImports } from './RecentImports.tsx';
import { TemplateLink } from './TemplateLink.tsx';
import { type Choices, uploadGuests } from './upload.ts';

interface Props {
  event: Event;
  onClose: () => void;
}

export function ImportDialog({ event, onClose }: Props): ReactNode {
  const [file, setFile] = useState<File>();
  const [pasted, setPasted] = useState('');
  const importing = useAction(
    (input: { file: File; choices: Choices }) =>
      uploadGuests(event.id, input.file, input.choices, { preview: false }),
    ['guests', 'events'],
  );

  function step(): ReactNode {
    if (importing.data) return <ImportReport report={importing.data} onClose={onClose} />;
    if (!file)
      return (
        <Stack gap="xs">
          <FilePicker pasted={pasted} onPaste={setPasted} onPick={setFile} />
          <TemplateLink />
          <RecentImports eventId={event.id} />
        </Stack>
      );
    return (
      <ImportPreview
        eventId={event.id}
        file={file}
        importing={importing}
        onImport={(choices) => importing.mutate({ file, choices })}
        onBack={() => {
          importing.reset();
          setFile(undefined);
        }}
      />
    );
  }

  return (
    <Modal
      opened
      // Closing would not stop the import, only lose its report.
      onClose={() => importing.isPending || onClose()}
      closeOnClickOutside={false}
      fullScreen={useMediaQuery('(max-width: 36em)')}
      size={file ? '64rem' : 'lg'}
      title={`Import guests to ${event.title_en}`}
    >
      {step()}
    </Modal>
  );
}
