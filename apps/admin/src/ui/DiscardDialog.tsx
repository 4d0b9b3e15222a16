import { Button, Group, Modal, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';

interface Props {
  title: string;
  /** What would be lost. */
  children: string;
  discard: string;
  keep: string;
  onDiscard: () => void;
  onKeep: () => void;
}

/** Asks before a dialog closes on unsaved work. Mount it late, or the Escape that opens it closes it. */
export function DiscardDialog({
  title,
  children,
  discard,
  keep,
  onDiscard,
  onKeep,
}: Props): ReactNode {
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
