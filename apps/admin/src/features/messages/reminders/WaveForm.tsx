import { WAVE_KINDS, type WaveKind } from '@dawat/domain';
import { Button, NativeSelect, Stack, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { CountInput } from '../../../ui/CountInput.tsx';
import { SaveProblem } from '../../../ui/SaveProblem.tsx';
import { useEdit } from '../../../ui/use-edit.ts';
import { addWave, type PlannedWave, updateWave } from './queries.ts';

const KINDS: Record<WaveKind, string> = {
  reminder: 'Reminder, to guests who are coming',
  nudge: 'Follow-up, to those who have not answered',
};

interface Props {
  eventId: string;
  /** Without one, the form adds a wave. */
  wave?: PlannedWave;
  onSaved: () => void;
}

export function WaveForm({ eventId, wave, onSaved }: Props): ReactNode {
  const stored = { days_before: wave?.days_before, time_of_day: wave?.time_of_day ?? '10:00' };
  const toDraft = ({ days_before, time_of_day }: typeof stored) => ({
    kind: wave?.kind ?? 'reminder',
    days_before: days_before ?? null,
    time_of_day,
  });
  const form = useForm({
    initialValues: toDraft(stored),
    validate: { days_before: (days) => (days === null ? 'Give a number of days.' : null) },
  });
  const saving = useEdit(form, {
    stored,
    toDraft,
    save({ draft: { kind, days_before, time_of_day }, seen }) {
      const timing = { days_before: Number(days_before), time_of_day };
      return wave
        ? updateWave(eventId, wave.id, { ...timing, seen })
        : addWave(eventId, { kind, ...timing, is_on: true });
    },
    stales: ['reminders'],
    onSaved,
  });
  return (
    <form onSubmit={saving.submit} noValidate>
      <Stack>
        {!wave && (
          <NativeSelect
            label="Mail"
            data={WAVE_KINDS.map((value) => ({ value, label: KINDS[value] }))}
            {...form.getInputProps('kind')}
          />
        )}
        <CountInput
          label={`Days before ${form.values.kind === 'nudge' ? 'answers close' : 'the event'}`}
          description="0 is the day itself. If the time has passed, it goes when you save."
          data-autofocus
          {...form.getInputProps('days_before')}
        />
        <TextInput
          label="Time of day"
          type="time"
          description="In quiet hours, it waits for their end."
          {...form.getInputProps('time_of_day')}
        />
        <SaveProblem saving={saving} />
        <Button type="submit" w="fit-content" loading={saving.isPending}>
          Save
        </Button>
      </Stack>
    </form>
  );
}
