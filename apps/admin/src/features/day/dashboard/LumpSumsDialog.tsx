import { checkLumpSums, LIMITS, type LumpSum } from '@dawat/domain';
import { ActionIcon, Button, Group, Modal, Stack, Text, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import { randomId } from '@mantine/hooks';
import { IconX } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { api, unwrap } from '../../../api/client.ts';
import { CountInput } from '../../../ui/CountInput.tsx';
import { SaveProblem } from '../../../ui/SaveProblem.tsx';
import { useEdit } from '../../../ui/use-edit.ts';
import { toFormErrors } from '../../../ui/use-save.ts';

interface Props {
  eventId: string;
  saved: LumpSum[];
  onClose: () => void;
}

interface Row {
  key: string;
  name: string;
  heads: number | null;
}

const blankRow = (): Row => ({ key: randomId(), name: '', heads: null });
const toSum = ({ name, heads }: Row): LumpSum => ({ name, heads: heads ?? 0 });

export function LumpSumsDialog({ eventId, saved, onClose }: Props): ReactNode {
  const form = useForm({
    initialValues: { lump_sums: saved.length > 0 ? toRows(saved) : [blankRow()] },
    validate: ({ lump_sums }) => toFormErrors(checkLumpSums(lump_sums.map(toSum)).errors),
  });
  const saving = useEdit(form, {
    stored: { lump_sums: saved },
    toDraft: ({ lump_sums }) => ({ lump_sums: toRows(lump_sums) }),
    words: { lump_sums: { label: 'Lump sums', show: describe } },
    save: ({ draft, seen }) =>
      unwrap(
        api.PUT('/api/admin/events/{event_id}/lump-sums', {
          params: { path: { event_id: eventId } },
          body: { lump_sums: draft.lump_sums.map(toSum), seen },
        }),
      ),
    stales: ['guests'],
    onSaved: onClose,
  });
  const rows = form.getValues().lump_sums;
  return (
    <Modal opened onClose={onClose} closeOnClickOutside={false} title="Lump sums">
      <form onSubmit={saving.submit} noValidate>
        <Stack gap="sm">
          <Text size="sm" c="dimmed">
            People who will eat but are on no list, such as the groom's party or drivers.
          </Text>
          {rows.map(({ key }, index) => (
            <Group key={key} gap="xs" align="flex-start" wrap="nowrap">
              <TextInput
                flex={1}
                placeholder="Name"
                aria-label={`Name of lump sum ${index + 1}`}
                {...form.getInputProps(`lump_sums.${index}.name`)}
              />
              <CountInput
                w={96}
                placeholder="People"
                aria-label={`People in lump sum ${index + 1}`}
                {...form.getInputProps(`lump_sums.${index}.heads`)}
              />
              <ActionIcon
                variant="default"
                size={36}
                aria-label={`Remove lump sum ${index + 1}`}
                onClick={() => form.removeListItem('lump_sums', index)}
              >
                <IconX size={16} aria-hidden />
              </ActionIcon>
            </Group>
          ))}
          <SaveProblem saving={saving} />
          <Group justify="space-between">
            <Button
              variant="default"
              disabled={rows.length >= LIMITS.lumpSums}
              onClick={() => form.insertListItem('lump_sums', blankRow())}
            >
              Add another
            </Button>
            <Button type="submit" loading={saving.isPending}>
              Save
            </Button>
          </Group>
        </Stack>
      </form>
    </Modal>
  );
}

/** A saved lump sum has no id, so it is known by its name and its place among its namesakes. */
function toRows(sums: LumpSum[]): Row[] {
  return sums.map((sum) => {
    const namesakes = sums.filter(({ name }) => name === sum.name);
    return { ...sum, key: `${namesakes.indexOf(sum)} ${sum.name}` };
  });
}

function describe(rows: Row[]): string {
  return rows.map(({ name, heads }) => `${name} ${heads ?? ''}`).join(', ');
}
