import type { ExportFormat } from '@dawat/domain';
import { Button, Checkbox, Group, Modal, Radio, Stack, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { ErrorAlert } from '../../../ui/ErrorAlert.tsx';
import { countOf } from '../../../ui/format.ts';
import { useAction } from '../../../ui/use-action.ts';
import { downloadGuests, type ExportOptions, type Whom } from './download.ts';

interface Props {
  /** Without one, the whole wedding. */
  eventId: string | undefined;
  whom: Whom;
  count: number;
  onClose: () => void;
}

export function ExportDialog({ eventId, whom, count, onClose }: Props): ReactNode {
  const [options, setOptions] = useState<ExportOptions>({ format: 'xlsx', links: false });
  const exporting = useAction(() => downloadGuests(eventId, whom, options), []);
  return (
    <Modal
      opened
      onClose={onClose}
      title={`Export ${countOf(count, eventId ? 'guest' : 'household')}`}
    >
      <Stack>
        <Text size="sm">
          {describe(whom)}, with their details,{' '}
          {eventId ? 'answers and head counts' : 'members, and seats and answers at each event'}.
        </Text>
        <Radio.Group
          label="Format"
          value={options.format}
          onChange={(format) => setOptions({ ...options, format: format as ExportFormat })}
        >
          <Stack gap="xs" mt="xs">
            <Radio value="xlsx" label="Excel workbook" data-autofocus />
            <Radio value="csv" label="CSV, for other programs" />
          </Stack>
        </Radio.Group>
        <Checkbox
          label="Include personal links"
          description="Whoever has the file can then answer for these guests."
          checked={options.links}
          onChange={({ target }) => setOptions({ ...options, links: target.checked })}
        />
        <ErrorAlert error={exporting.error} />
        <Group justify="flex-end" gap="xs">
          <Button variant="default" onClick={onClose}>
            Cancel
          </Button>
          <Button
            loading={exporting.isPending}
            onClick={() => exporting.mutate(undefined, { onSuccess: onClose })}
          >
            Download
          </Button>
        </Group>
      </Stack>
    </Modal>
  );
}

function describe(whom: Whom): string {
  if ('ids' in whom) return 'Those you selected';
  const isFiltered = Object.values(whom.filters).some(Boolean);
  return isFiltered ? 'Those who match the filters' : 'Everyone on the list';
}
