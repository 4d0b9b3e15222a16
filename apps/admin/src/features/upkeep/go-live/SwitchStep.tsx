import { Anchor, Button, Group, Text } from '@mantine/core';
import { useDidUpdate, useDisclosure } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { api, unwrap } from '../../../api/client.ts';
import { refresh } from '../../../api/query-client.ts';
import { ConfirmButton } from '../../../ui/ConfirmButton.tsx';
import { useAction } from '../../../ui/use-action.ts';
import { type Address, MAIL_STALES, type MailAccount } from './queries.ts';
import { Step, type StepState } from './Step.tsx';
import { SwitchDialog } from './SwitchDialog.tsx';

const STATES: Record<MailAccount['mode'], StepState> = {
  rehearsal: ['Rehearsing', 'warning'],
  without_mail: ['Live, without e-mail', 'ok'],
  live: ['Live', 'ok'],
};

interface Props {
  account: MailAccount;
  address: Address;
}

export function SwitchStep({ account, address }: Props): ReactNode {
  const { mode, provider, is_live, obstacle, fixed_by } = account;
  const [isAsking, dialog] = useDisclosure();
  const goingBack = useAction(
    () => unwrap(api.PUT('/api/admin/mail-account', { body: { is_live: false } })),
    MAIL_STALES,
  );
  // Keeps the rehearsal banner in step with a switch on another device.
  useDidUpdate(() => void refresh(['session']), [mode]);
  const isHeld = mode === 'live' && obstacle !== null;
  const isToSwitch = mode === 'rehearsal' || (!is_live && provider !== null);
  const label = provider ? 'Switch to live' : 'Go live without e-mail';
  return (
    <Step
      title="3. Rehearse, then switch"
      state={isHeld ? ['Live, but mail waits', 'failure'] : STATES[mode]}
    >
      <Text size="sm">{isHeld ? obstacle.message : <Standing {...account} />}</Text>
      {fixed_by.is_live ? (
        <Text size="sm" c="dimmed">
          This is fixed by {fixed_by.is_live}. Only whoever set up the server can change it.
        </Text>
      ) : (
        <>
          {isToSwitch && obstacle && (
            <Text size="sm" fw={600}>
              {obstacle.message}
            </Text>
          )}
          <Group gap="xs">
            {isToSwitch && (
              <Button disabled={obstacle !== null} onClick={dialog.open}>
                {label}
              </Button>
            )}
            {mode !== 'rehearsal' && (
              <ConfirmButton
                variant="default"
                color={undefined}
                question="Rehearse again? New invitations, reminders and confirmations go to the outbox, and not to guests. Links that guests have keep working."
                confirm="Rehearse again"
                action={goingBack}
              >
                Go back to rehearsing
              </ConfirmButton>
            )}
          </Group>
        </>
      )}
      {isAsking && (
        <SwitchDialog title={label} account={account} address={address} onClose={dialog.close} />
      )}
    </Step>
  );
}

function Standing({ mode, provider }: MailAccount): ReactNode {
  if (mode === 'rehearsal') {
    return (
      <>
        No mail goes to guests until you switch. First <To path="/guests">send an invitation</To>,
        read it in <To path="/outbox">the outbox</To>, and try its link. You can clear your trial
        answers when you switch.
      </>
    );
  }
  if (mode === 'live') {
    return (
      <>
        Mail now really goes to guests, and cannot be taken back.{' '}
        <To path="/guests">Choose whom to invite</To>.
      </>
    );
  }
  return (
    <>
      Invite guests by WhatsApp or SMS at{' '}
      <Anchor href="/admin/desk" inherit>
        the Desk
      </Anchor>
      . No e-mail is sent
      {provider
        ? ' until you switch your new account to live.'
        : '. You can still connect an account, in step 2.'}
    </>
  );
}

function To({ path, children }: { path: string; children: ReactNode }): ReactNode {
  return (
    <Anchor component={Link} to={path} inherit>
      {children}
    </Anchor>
  );
}
