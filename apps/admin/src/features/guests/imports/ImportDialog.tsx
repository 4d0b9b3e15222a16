import { ApiError } from '@dawat/api-client';
import { Anchor, Group, Stack, Text, Title } from '@mantine/core';
import { useMediaQuery } from '@mantine/hooks';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useRef, useState } from 'react';
import { type Event, eventsQuery } from '../../../api/events.ts';
import { useWedding } from '../../../api/wedding.ts';
import { EditDialog } from '../../../ui/EditDialog.tsx';
import { formatMoment } from '../../../ui/format.ts';
import { Loaded } from '../../../ui/Loaded.tsx';
import { useAction } from '../../../ui/use-action.ts';
import { titlesOf } from './event-titles.ts';
import { FilePicker } from './FilePicker.tsx';
import { ImportPreview } from './ImportPreview.tsx';
import { ImportReport } from './ImportReport.tsx';
import { UndoButton } from './UndoButton.tsx';
import { UndoneAlert } from './UndoneAlert.tsx';
import { describeImport, recentImportsQuery, type Undone } from './undo.ts';
import { type Choices, uploadGuests } from './upload.ts';

interface Props {
  /** Without one, the import is the whole wedding's. */
  event?: Event;
  onClose: () => void;
}

export function ImportDialog({ event, onClose }: Props): ReactNode {
  const [file, setFile] = useState<File>();
  const [pasted, setPasted] = useState('');
  const importing = useAction(
    (input: { file: File; choices: Choices }) =>
      uploadGuests(event?.id, input.file, input.choices, { preview: false }),
    ['guests', 'events'],
  );
  // A second click comes before the button is drawn busy, and its report would say "0 added".
  const isImporting = useRef(false);
  const [isRepeat, setRepeat] = useState(false);
  const hasUnsaved = !importing.data && Boolean(file || pasted.trim());

  function start(file: File, choices: Choices): void {
    if (isImporting.current) return;
    isImporting.current = true;
    const onError = (error: Error): void => {
      if (error instanceof ApiError && error.problem.code === 'unreachable') setRepeat(true);
      isImporting.current = false;
    };
    importing.mutate({ file, choices }, { onError });
  }

  function step(): ReactNode {
    if (importing.data)
      return <ImportReport report={importing.data} isRepeat={isRepeat} onClose={onClose} />;
    if (!file)
      return (
        <Stack gap="xs">
          <FilePicker pasted={pasted} onPaste={setPasted} onPick={setFile} />
          <TemplateLink />
          <RecentImports eventId={event?.id} />
        </Stack>
      );
    return (
      <ImportPreview
        eventId={event?.id}
        file={file}
        importing={importing}
        onImport={(choices) => start(file, choices)}
        onBack={() => {
          importing.reset();
          setRepeat(false);
          setFile(undefined);
        }}
      />
    );
  }

  return (
    <EditDialog
      isDirty={hasUnsaved && !importing.isPending}
      discardWords={{
        title: 'Close without importing?',
        children: 'Nothing is saved yet, and what you have pasted or chosen here will be lost.',
        discard: 'Discard',
        keep: 'Keep reviewing',
      }}
      // Closing would not stop the import, only lose its report.
      onClose={() => importing.isPending || onClose()}
      fullScreen={useMediaQuery('(max-width: 36em)')}
      size={file ? '64rem' : 'lg'}
      title={event ? `Import guests to ${event.title_en}` : 'Import guests'}
    >
      {step()}
    </EditDialog>
  );
}

function RecentImports({ eventId }: { eventId?: string }): ReactNode {
  const { time_zone } = useWedding();
  const events = useQuery(eventsQuery).data;
  const imports = useQuery(recentImportsQuery(eventId));
  const [undone, setUndone] = useState<Undone>();
  if (!undone && imports.data?.items.length === 0) return null;

  return (
    <Stack gap="xs" mt="lg">
      <Title order={3}>Recent imports</Title>
      {undone && <UndoneAlert undone={undone} />}
      <Loaded query={imports}>
        {({ items }) => (
          <Stack component="ul" aria-label="Recent imports" gap="sm" m={0} p={0}>
            {items.map(({ id, created_at, event_ids, names, ...effect }) => (
              <Group key={id} component="li" wrap="nowrap">
                <Stack gap={0} flex={1} miw={0}>
                  <Text size="sm" fw={600}>
                    {describeImport(effect)}
                    {event_ids.length > 0 && ` in ${titlesOf(event_ids, events)}`}
                  </Text>
                  <Text size="xs" c="dimmed" lineClamp={2}>
                    {formatMoment(created_at, time_zone)} · {names.join(', ')}
                    {Math.max(effect.guests, effect.households) + effect.updated > names.length &&
                      '…'}
                  </Text>
                </Stack>
                <UndoButton size="xs" importId={id} effect={effect} onUndone={setUndone} />
              </Group>
            ))}
          </Stack>
        )}
      </Loaded>
    </Stack>
  );
}

function TemplateLink(): ReactNode {
  return (
    <Text size="sm" c="dimmed">
      No list yet?{' '}
      <Anchor inherit underline="always" href="/api/admin/guest-template" download>
        Download a template
      </Anchor>{' '}
      to fill in.
    </Text>
  );
}
