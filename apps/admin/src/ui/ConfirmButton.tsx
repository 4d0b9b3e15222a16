import { Button, type ButtonProps, Group, Popover, Stack, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import type { UseMutationResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { ErrorAlert } from './ErrorAlert.tsx';

interface Props extends ButtonProps {
  question: string;
  /** The label of the button that goes ahead. */
  confirm: string;
  action: UseMutationResult<unknown, Error, void>;
}

/** A button that asks first. */
export function ConfirmButton({ question, confirm, action, ...button }: Props): ReactNode {
  const [isAsking, { close, toggle }] = useDisclosure();
  return (
    <Popover
      opened={isAsking}
      onDismiss={close}
      width={300}
      shadow="md"
      withArrow
      trapFocus
      returnFocus
    >
      <Popover.Target>
        <Button variant="outline" color="red" {...button} onClick={toggle} />
      </Popover.Target>
      <Popover.Dropdown>
        <Stack gap="sm">
          <Text size="sm">{question}</Text>
          <ErrorAlert error={action.error} />
          <Group justify="flex-end" gap="xs">
            <Button size="xs" variant="default" onClick={close}>
              Cancel
            </Button>
            <Button
              size="xs"
              color="red"
              loading={action.isPending}
              onClick={() => action.mutate(undefined, { onSuccess: close })}
            >
              {confirm}
            </Button>
          </Group>
        </Stack>
      </Popover.Dropdown>
    </Popover>
  );
}
