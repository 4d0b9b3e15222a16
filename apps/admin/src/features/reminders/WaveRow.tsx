import { formatDate, formatTime } from '@dawat/domain';
import { Badge, Button, Group, Modal, Paper, Stack, Switch, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { ConfirmButton } from '../../ui/ConfirmButton.tsx';
import { pick } from '../../ui/drafts.ts';
import { ErrorAlert } from '../../ui/ErrorAlert.tsx';
import { useAction } from '../../ui/use-action.ts';
import { type Plan, type PlannedWave, removeWave, updateWave } from './queries.ts';
import { WaveForm } from './WaveForm.tsx';
import { WavePreview } from './WavePreview.tsx';
import { badgeOf, nameOf, reachOf } from './words.ts';

interface Props {
  eventId: string;
  plan: Plan;
  wave: PlannedWave;
}

export function WaveRow({ eventId, plan, wave }: Props): ReactNode {
  const [isChanging, changing] = useDisclosure();
  const [isPreviewing, previewing] = useDisclosure();
  // A wave that someone has moved could go at once.
  const turn = useAction(
    (is_on: boolean) =>
      updateWave(eventId, wave.id, { is_on, seen: pick(wave, ['days_before', 'time_of_day']) }),
    ['reminders'],
  );
  const remove = useAction(() => removeWave(eventId, wave.id), ['reminders']);
  const name = nameOf(wave);
  const [label, color] = badgeOf(wave, plan);
  const goesAt = new Date(wave.goes_at);
  const isOverdue = wave.state === 'off' && goesAt < new Date();
  return (
    <Paper withBorder p="sm" role="group" aria-label={name}>
      <Stack gap={6}>
        <Group justify="space-between" gap="xs">
          <Switch
            label={name}
            fw={600}
            checked={turn.isPending ? turn.variables : wave.is_on}
            onChange={({ currentTarget }) => turn.mutate(currentTarget.checked)}
          />
          <Badge variant="dot" color={color}>
            {label}
          </Badge>
        </Group>
        <Text>
          {formatDate(goesAt, plan.time_zone, 'en')}, {formatTime(goesAt, plan.time_zone, 'en')}
        </Text>
        <Text size="sm" c="dimmed">
          {reachOf(wave, plan)}
          {isOverdue && ' Its time has passed, so switching it on may send it at once.'}
        </Text>
        <ErrorAlert error={turn.error} />
        <Group gap="xs">
          <Button size="xs" variant="default" onClick={previewing.open}>
            Preview
          </Button>
          {(wave.state !== 'gone' || plan.rehearsal) && (
            <Button size="xs" variant="default" onClick={changing.open}>
              Change
            </Button>
          )}
          <ConfirmButton
            size="xs"
            variant="subtle"
            question="Take it out of the plan? Any of its mail that is waiting will not go."
            confirm="Remove it"
            action={remove}
          >
            Remove
          </ConfirmButton>
        </Group>
      </Stack>
      <Modal opened={isChanging} onClose={changing.close} title={name}>
        <WaveForm eventId={eventId} wave={wave} onSaved={changing.close} />
      </Modal>
      <Modal opened={isPreviewing} onClose={previewing.close} title={name} size="lg">
        <WavePreview eventId={eventId} kind={wave.kind} />
      </Modal>
    </Paper>
  );
}
