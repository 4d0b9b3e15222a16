import { Button, Group, Modal, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useFocusReturn } from './use-focus-return.ts';

export interface DiscardWords {
  title?: string;
  /** What would be lost. */
  children?: string;
  discard?: string;
  keep?: string;
}

interface Props extends DiscardWords {
  onDiscard: () => void;
  onKeep: () => void;
}

/** Asks before unsaved work is lost. Mount it late, or the Escape that opens it closes it. */
export function DiscardDialog({
  title = 'Close without saving?',
  children = 'What you have changed here will be lost.',
  discard = 'Discard changes',
  keep = 'Keep editing',
  onDiscard,
  onKeep,
}: Props): ReactNode {
  useFocusReturn();
  return (
    <Modal opened onClose={onKeep} title={title} centered>
      <Stack>
        <Text size="sm">{children}</Text>
        <Group justify="flex-end">
          <Button variant="default" onClick={onDiscard}>
            {discard}
          </Button>
          <Button data-autofocus onClick={onKeep}>
            {keep}
          </Button>
        </Group>
      </Stack>
    </Modal>
  );
}
