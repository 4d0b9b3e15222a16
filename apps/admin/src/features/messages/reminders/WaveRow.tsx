import { formatDate, formatTime, LOCALES, type Locale, type WaveKind } from '@dawat/domain';
import {
  Badge,
  Button,
  Group,
  Modal,
  Paper,
  SegmentedControl,
  Stack,
  Switch,
  Text,
} from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { ConfirmButton } from '../../../ui/ConfirmButton.tsx';
import { pick } from '../../../ui/drafts.ts';
import { ErrorAlert } from '../../../ui/ErrorAlert.tsx';
import { countOf } from '../../../ui/format.ts';
import { Loaded } from '../../../ui/Loaded.tsx';
import { LOCALE_LABELS } from '../../../ui/labels.ts';
import { MailView } from '../../../ui/MailView.tsx';
import { useAction } from '../../../ui/use-action.ts';
import { type Plan, type PlannedWave, previewQuery, removeWave, updateWave } from './queries.ts';
import { reachOf } from './reach.ts';
import { WaveForm } from './WaveForm.tsx';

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

function WavePreview({ eventId, kind }: { eventId: string; kind: WaveKind }): ReactNode {
  const [locale, setLocale] = useState<Locale>('en');
  return (
    <Stack>
      <SegmentedControl
        aria-label="Language"
        data={LOCALES.map((value) => ({ value, label: LOCALE_LABELS[value] }))}
        value={locale}
        onChange={setLocale}
      />
      <Loaded query={useQuery(previewQuery(eventId, kind, locale))}>
        {(mail) => <MailView to={mail.to_name} mail={mail} />}
      </Loaded>
    </Stack>
  );
}

function nameOf({ kind, days_before }: PlannedWave): string {
  const days = countOf(days_before, 'day');
  if (kind === 'reminder') return days_before ? `Reminder ${days} before` : 'Reminder on the day';
  return days_before
    ? `Follow-up ${days} before answers close`
    : 'Follow-up on the day answers close';
}

function badgeOf(
  { state, mails, guests }: PlannedWave,
  plan: Plan,
): [label: string, color: string] {
  if ((state === 'gone' && mails?.waiting) || state === 'due') return ['Going', 'blue'];
  if (state === 'planned' && guests.had_early && !guests.on_time && !guests.early)
    return mails?.waiting
      ? ['Going early', 'blue']
      : ['Gone early', plan.rehearsal ? 'gray' : 'green'];
  if (state === 'planned') return ['Planned', 'blue'];
  if (state === 'gone') return plan.rehearsal ? ['Rehearsed', 'gray'] : ['Gone', 'green'];
  return [state === 'off' ? 'Off' : 'Will not go', 'gray'];
}
