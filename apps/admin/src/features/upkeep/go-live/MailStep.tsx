import { Alert, Button, Group, NativeSelect, Text } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api, unwrap } from '../../../api/client.ts';
import { refresh } from '../../../api/query-client.ts';
import { useWedding } from '../../../api/wedding.ts';
import { ConfirmButton } from '../../../ui/ConfirmButton.tsx';
import { ErrorAlert } from '../../../ui/ErrorAlert.tsx';
import { formatCount, formatMoment, optionsOf } from '../../../ui/format.ts';
import { useAction } from '../../../ui/use-action.ts';
import { useUrlState } from '../../../ui/use-url-state.ts';
import { Checks } from '../Checks.tsx';
import { MailForm } from './MailForm.tsx';
import { isProvider, PROVIDER_NAMES } from './providers.ts';
import { MAIL_STALES, type MailAccount } from './queries.ts';
import { Step, type StepState } from './Step.tsx';

export function MailStep({ account: saved }: { account: MailAccount }): ReactNode {
  // In the URL, because a phone may reload this tab while its owner is fetching an app password.
  const url = useUrlState(['provider']);
  const choose = (provider: string | null): void => url.set({ provider });
  const isFixed = saved.fixed_by.account !== null;
  const chosen = !isFixed && isProvider(url.values.provider) ? url.values.provider : undefined;
  const testing = useMutation({
    mutationFn: () => unwrap(api.POST('/api/admin/mail-account/test')),
    onSuccess: () => refresh(MAIL_STALES),
  });
  // The server remembers no test of a fixed account.
  const at = new Date(testing.submittedAt).toISOString();
  const account =
    isFixed && testing.data ? { ...saved, last_test: { ...testing.data, at } } : saved;
  const removing = useAction(() => unwrap(api.DELETE('/api/admin/mail-account')), MAIL_STALES);

  return (
    <Step title="2. Mail" state={stateOf(account)}>
      {account.provider ? (
        <Summary {...account} provider={account.provider} />
      ) : (
        <Text size="sm">
          Connect an account to send invitations and reminders by e-mail. If you invite by WhatsApp
          or by hand alone, skip this step.
        </Text>
      )}
      {testing.isPending ? (
        <Alert color="gray" role="status">
          Sending you a test mail. This can take half a minute.
        </Alert>
      ) : (
        <LastTest {...account} />
      )}
      <ErrorAlert error={testing.error} />
      {/* A test to the owner's own address passes even in the sandbox. */}
      {account.provider === 'ses' && account.last_test?.outcome === 'sent' && (
        <Checks key={account.last_test.at} only="mail" />
      )}
      {(chosen || !account.provider) && (
        <NativeSelect
          label="Mail provider"
          data={[{ value: '', label: 'Choose…' }, ...optionsOf(PROVIDER_NAMES)]}
          value={chosen ?? ''}
          onChange={(event) => choose(event.target.value)}
        />
      )}
      {chosen && (
        <MailForm
          key={chosen}
          provider={chosen}
          account={account}
          onCancel={() => choose(null)}
          onSaved={() => {
            choose(null);
            testing.mutate();
          }}
        />
      )}
      {!chosen && account.provider && (
        <Group gap="xs">
          {!account.needs_password && (
            <Button
              variant={account.last_test ? 'default' : 'filled'}
              loading={testing.isPending}
              onClick={() => testing.mutate()}
            >
              Send me a test
            </Button>
          )}
          {!isFixed && (
            <>
              <Button
                variant={account.needs_password ? 'filled' : 'default'}
                onClick={() => choose(account.provider)}
              >
                {account.needs_password ? 'Enter the password' : 'Change'}
              </Button>
              <ConfirmButton
                question="Remove this account? No e-mail goes to guests until you connect another."
                confirm="Remove the account"
                action={removing}
              >
                Remove
              </ConfirmButton>
            </>
          )}
        </Group>
      )}
    </Step>
  );
}

function stateOf({ provider, needs_password, last_test }: MailAccount): StepState {
  if (!provider) return ['Optional', 'open'];
  if (needs_password) return ['Needs its password', 'failure'];
  if (!last_test) return ['Not tested', 'warning'];
  return last_test.outcome === 'sent' ? ['Test sent', 'ok'] : ['Test failed', 'failure'];
}

const FIXED_NOUNS = [
  ['account', 'The account'],
  ['from', 'The sender'],
  ['rate_per_second', 'The speed'],
  ['daily_cap', 'The daily limit'],
] as const;

function Summary(account: MailAccount & { provider: keyof typeof PROVIDER_NAMES }): ReactNode {
  const { provider, host, from, daily_cap, fixed_by } = account;
  const fixed = FIXED_NOUNS.filter(([field]) => fixed_by[field]);
  return (
    <>
      <Text size="sm" style={{ overflowWrap: 'anywhere' }}>
        Through {provider === 'smtp' ? host : PROVIDER_NAMES[provider]}
        {from && (
          <>
            , from <b>{from}</b>
          </>
        )}
        .
        {daily_cap &&
          ` At most ${formatCount(daily_cap)} mails go in a day, and the rest follow by themselves.`}
      </Text>
      {fixed.length > 0 && (
        <Text size="sm" c="dimmed">
          {fixed.map(([field, noun]) => `${noun} is fixed by ${fixed_by[field]}.`).join(' ')} Only
          whoever set up the server can change that.
        </Text>
      )}
      {account.needs_password && (
        <Alert color="red">
          This server cannot read the saved password, as happens after a move. No e-mail can go
          until you enter it again.
        </Alert>
      )}
    </>
  );
}

function LastTest({ last_test }: MailAccount): ReactNode {
  const { time_zone } = useWedding();
  if (!last_test) return null;
  return (
    <Alert
      color={last_test.outcome === 'sent' ? 'green' : 'red'}
      title={`Tested ${formatMoment(last_test.at, time_zone)}`}
    >
      {last_test.message}
    </Alert>
  );
}
