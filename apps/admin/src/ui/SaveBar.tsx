import { Button, Group, Modal, Paper, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { SaveProblem } from './SaveProblem.tsx';
import { useLeaving } from './use-leaving.ts';
import type { Saving } from './use-save.ts';

interface Props {
  saving: Saving;
  isDirty: boolean;
  label?: string;
  /** Why the form cannot be saved as it is. */
  obstacle?: string;
}

/** The foot of a long form. It stays in view, and asks before unsaved changes are left behind. */
export function SaveBar({ saving, isDirty, label = 'Save', obstacle }: Props): ReactNode {
  const blocker = useLeaving(() => isDirty && !saving.isPending);

  return (
    <Paper withBorder shadow="sm" p="sm" pos="sticky" bottom={8} style={{ zIndex: 5 }}>
      <Stack gap="xs">
        <SaveProblem saving={saving} />
        <Group wrap="nowrap">
          <Button
            type="submit"
            flex="none"
            loading={saving.isPending}
            disabled={obstacle !== undefined || saving.clash !== undefined}
          >
            {label}
          </Button>
          <Text size="sm" c="dimmed" role="status">
            {obstacle ?? (isDirty && 'There are unsaved changes.')}
          </Text>
        </Group>
      </Stack>
      <Modal
        opened={blocker.state === 'blocked'}
        onClose={() => blocker.reset?.()}
        title="Leave without saving?"
      >
        <Group justify="flex-end">
          <Button variant="default" onClick={blocker.proceed}>
            Discard changes
          </Button>
          <Button onClick={blocker.reset}>Keep editing</Button>
        </Group>
      </Modal>
    </Paper>
  );
}
