import { Alert, Button, Group, Stack } from '@mantine/core';
import { IconCircleCheck } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { countOf, formatCount } from '../../../ui/format.ts';
import { countGuests, effectOf } from './count-guests.ts';
import { EventCounts } from './EventCounts.tsx';
import { ImportRows } from './ImportRows.tsx';
import { UndoButton } from './UndoButton.tsx';
import { UndoneAlert } from './UndoneAlert.tsx';
import { countAdded, type Undone } from './undo.ts';
import type { Report } from './upload.ts';

export function ImportReport({
  report,
  isRepeat,
  onClose,
}: {
  report: Report;
  /** An earlier try got no reply, and so may have done the work. */
  isRepeat: boolean;
  onClose: () => void;
}): ReactNode {
  const [undone, setUndone] = useState<Undone>();
  if (undone) {
    return (
      <Stack>
        <UndoneAlert undone={undone} />
        <Button autoFocus ml="auto" onClick={onClose}>
          Done
        </Button>
      </Stack>
    );
  }

  const { import_id, rejected } = report;
  const updated = countGuests(report, 'updated');
  const unchanged = countGuests(report, 'unchanged');
  const effect = effectOf(report);
  const hasEffect = effect.guests + effect.households + effect.updated > 0;
  const summary = [
    `${countAdded(effect)} added`,
    updated > 0 && `${formatCount(updated)} updated`,
    unchanged > 0 && `${formatCount(unchanged)} already on the list`,
    rejected > 0 && `${countOf(rejected, 'row')} left out`,
  ];
  return (
    <Stack gap="lg">
      <Group justify="flex-end" gap="xs">
        <Alert flex="1 1 18rem" color="green" icon={<IconCircleCheck aria-hidden />}>
          {isRepeat && !hasEffect
            ? 'Your earlier try had imported this file. To undo it, open Import again.'
            : `${summary.filter(Boolean).join(', ')}.`}
        </Alert>
        {import_id && hasEffect && (
          <UndoButton importId={import_id} effect={effect} onUndone={setUndone} />
        )}
        <Button autoFocus onClick={onClose}>
          Done
        </Button>
      </Group>
      <EventCounts report={report} />
      <ImportRows report={report} />
    </Stack>
  );
}
