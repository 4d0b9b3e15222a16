import { Alert, Button, Checkbox, Group, Modal, Radio, Stack, Text } from '@mantine/core';
import { useMutation, useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect, useState } from 'react';
import { api, type ResponseOf, unwrap } from '../../../api/client.ts';
import { refresh } from '../../../api/query-client.ts';
import { ErrorAlert } from '../../../ui/ErrorAlert.tsx';
import { countOf } from '../../../ui/format.ts';
import { Loaded } from '../../../ui/Loaded.tsx';
import { useFocusReturn } from '../../../ui/use-focus-return.ts';
import { type Address, MAIL_STALES, type MailAccount, switchQuery } from './queries.ts';

type Preview = ResponseOf<'previewSwitch'>;

interface Props {
  title: string;
  account: MailAccount;
  address: Address;
  onClose: () => void;
}

export function SwitchDialog({ title, ...props }: Props): ReactNode {
  const { account, onClose } = props;
  useFocusReturn();
  // Also when it was switched elsewhere, or the reply was lost.
  useEffect(() => {
    if (account.is_live) onClose();
  }, [account.is_live, onClose]);
  return (
    <Modal opened onClose={onClose} title={title}>
      <Loaded query={useQuery(switchQuery)}>
        {(preview) => <Choices {...props} preview={preview} />}
      </Loaded>
    </Modal>
  );
}

function Choices(props: Omit<Props, 'title'> & { preview: Preview }): ReactNode {
  const { account, address, preview, onClose } = props;
  const { answers, reminders, waiting_mail } = preview;
  // None to begin with: a real guest may have answered a link that was shared by hand.
  const [ticked, setTicked] = useState<string[]>([]);
  const [due, setDue] = useState<string | null>(null);
  const clear_answers = answers.map(({ guest_id }) => guest_id).filter((id) => ticked.includes(id));
  const switching = useMutation({
    mutationFn() {
      const send_due_reminders = due ? due === 'send' : undefined;
      const body = { is_live: true, clear_answers, send_due_reminders };
      return unwrap(api.PUT('/api/admin/mail-account', { body }));
    },
    onSettled: () => refresh(MAIL_STALES),
  });
  const caution = cautionOf(account, address);
  return (
    <Stack>
      <Text size="sm">
        {account.provider
          ? 'From now on, mail really goes to guests: what you send, reminders, and confirmations of their answers. No invitation goes until you send it.'
          : 'The rehearsal ends. You invite by WhatsApp, SMS or card, and no e-mail is sent.'}
        {account.provider && waiting_mail > 0 && (
          <b> {countOf(waiting_mail, 'real mail')} from before will go now.</b>
        )}
      </Text>
      {caution && <Alert color="yellow">{caution}</Alert>}
      {answers.length > 0 && <Answers answers={answers} ticked={ticked} onChange={setTicked} />}
      {reminders.length > 0 && (
        <Radio.Group label="Reminders are already due" value={due} onChange={setDue}>
          <Stack gap="xs" mt="xs">
            {reminders.map(({ event_title, kind, days_before, guests }) => (
              <Text key={`${event_title} ${kind} ${days_before}`} size="sm">
                {event_title}, {countOf(days_before, 'day')} before: {countOf(guests, 'guest')}
              </Text>
            ))}
            <Radio value="send" label="Send them now" />
            <Radio value="stop" label="Switch these reminders off" />
          </Stack>
        </Radio.Group>
      )}
      <ErrorAlert error={switching.error} />
      <Group justify="flex-end" gap="xs">
        <Button variant="default" onClick={onClose}>
          Not yet
        </Button>
        <Button
          loading={switching.isPending}
          disabled={reminders.length > 0 && !due}
          onClick={() => switching.mutate()}
        >
          {clear_answers.length > 0
            ? `Clear ${countOf(clear_answers.length, 'answer')} and go live`
            : 'Go live'}
        </Button>
      </Group>
    </Stack>
  );
}

function cautionOf({ provider, last_test }: MailAccount, address: Address): string {
  const ofAddress = address.remedy && `${address.finding} ${address.remedy}`;
  const isUnproven = provider && last_test?.outcome !== 'sent';
  return [ofAddress, isUnproven && 'The mail account has not passed its test.']
    .filter(Boolean)
    .join(' ');
}

interface AnswersProps {
  answers: Preview['answers'];
  ticked: string[];
  onChange: (guestIds: string[]) => void;
}

function Answers({ answers, ticked, onChange }: AnswersProps): ReactNode {
  return (
    <Checkbox.Group
      label="Clear the answers given in rehearsal?"
      value={ticked}
      onChange={onChange}
    >
      <Stack gap="xs">
        <Text size="sm" c="dimmed">
          Tick those that were only a trial. The others stay, and count as real.
        </Text>
        {answers.length > 1 && (
          <Button
            size="xs"
            variant="default"
            mr="auto"
            onClick={() => onChange(answers.map(({ guest_id }) => guest_id))}
          >
            Tick all
          </Button>
        )}
        {answers.map(({ guest_id, name, event_title, is_coming }) => (
          <Checkbox
            key={guest_id}
            value={guest_id}
            label={name}
            description={`${event_title}: ${is_coming ? 'coming' : 'not coming'}`}
          />
        ))}
      </Stack>
    </Checkbox.Group>
  );
}
