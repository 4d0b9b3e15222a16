import { Button, Group, Paper, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { AskBeforeLeaving } from './AskBeforeLeaving.tsx';
import { SaveProblem } from './SaveProblem.tsx';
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
      {isDirty && !saving.isPending && <AskBeforeLeaving />}
    </Paper>
  );
}
