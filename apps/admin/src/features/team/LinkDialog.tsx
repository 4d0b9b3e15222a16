import { isLoopback, JOIN_LINK_DAYS } from '@dawat/domain';
import { Alert, Button, Group, Modal, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { LinkField } from '../../ui/LinkField.tsx';
import type { IssuedLink } from './queries.ts';

export function LinkDialog({
  link: { name, join_url },
  onClose,
}: {
  link: IssuedLink;
  onClose: () => void;
}): ReactNode {
  const isLocal = isLoopback(join_url);
  return (
    <Modal opened onClose={onClose} closeOnClickOutside={false} title={`Send this to ${name}`}>
      <Stack>
        <Text size="sm">
          Whoever presses its button first joins as {name}, so do not post it in a group. It lasts{' '}
          {JOIN_LINK_DAYS} days, and is shown only now.
        </Text>
        <LinkField label="One-time link" url={join_url} />
        {isLocal && (
          <Alert color="yellow">
            This link works only on this computer. Go live, in the menu, shows how to get online.
          </Alert>
        )}
        <Group justify="flex-end">
          {!isLocal && (
            <Button
              component="a"
              variant="default"
              target="_blank"
              href={`https://wa.me/?text=${encodeURIComponent(join_url)}`}
            >
              Send by WhatsApp
            </Button>
          )}
          <Button onClick={onClose}>Done</Button>
        </Group>
      </Stack>
    </Modal>
  );
}
