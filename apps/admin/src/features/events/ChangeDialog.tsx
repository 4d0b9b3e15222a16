import { Alert, Button, Checkbox, Group, Modal, Stack, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { countOf } from '../../ui/format.ts';
import type { ChangeQuestion } from './use-change-question.ts';

export function ChangeDialog({ audience, hasOwnCard, answer }: ChangeQuestion): ReactNode {
  const [stopsMail, setStopsMail] = useState(true);
  const cancel = (): void => answer(null);
  return (
    <Modal opened onClose={cancel} title="Change the time or venue?">
      <Stack>
        {audience.is_announced && (
          <Text size="sm">
            The invitation will show a dated notice. Guests who have the old details are listed as
            not yet told until you mail or mark them. Saving sends nothing.
          </Text>
        )}
        {hasOwnCard && (
          <Alert color="orange">
            Does your uploaded card show the old time or venue? If so, replace or delete it under
            Card design.
          </Alert>
        )}
        {audience.waiting_mails > 0 && (
          <Checkbox
            label={`Stop ${countOf(audience.waiting_mails, 'waiting mail')}`}
            description="Waiting mail was written with the old details. You can send it afresh."
            checked={stopsMail}
            onChange={({ currentTarget }) => setStopsMail(currentTarget.checked)}
          />
        )}
        <Group justify="flex-end">
          <Button variant="default" onClick={cancel}>
            Keep editing
          </Button>
          <Button onClick={() => answer({ keep_waiting_mail: !stopsMail })}>Save the change</Button>
        </Group>
      </Stack>
    </Modal>
  );
}
