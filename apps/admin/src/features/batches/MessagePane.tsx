import { checkMessage, type Message, type Pane } from '@dawat/domain';
import { Fieldset, Stack, Textarea } from '@mantine/core';
import type { ChangeEvent, ReactNode } from 'react';
import { countOf } from '../../ui/format.ts';
import { TYPE_LABELS } from '../../ui/labels.ts';

interface Props {
  pane: Pane;
  recipients: number;
  message: Message;
  onChange: (message: Message) => void;
}

export function MessagePane({ pane, recipients, message, onChange }: Props): ReactNode {
  const { errors } = checkMessage(message, 'message');
  const input = (name: keyof Message) => ({
    lang: pane.locale,
    value: message[name],
    error: errors.find(({ field }) => field === `message.${name}`)?.message,
    errorProps: { role: 'alert' },
    onChange: (event: ChangeEvent<HTMLTextAreaElement>) =>
      onChange({ ...message, [name]: event.currentTarget.value }),
  });
  return (
    <Fieldset legend={`${TYPE_LABELS[pane.type]} · ${countOf(recipients, 'guest')}`} p="sm" miw={0}>
      <Stack gap="xs">
        {/* Both grow with their text, so that none of what is approved is out of sight. */}
        <Textarea label="Subject" autosize {...input('subject')} />
        <Textarea label="Body" autosize minRows={8} {...input('body')} />
      </Stack>
    </Fieldset>
  );
}
