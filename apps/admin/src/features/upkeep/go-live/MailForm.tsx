import { presetOf, SES_STEPS } from '@dawat/domain';
import { Anchor, Button, Group, List, PasswordInput, Stack, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { api, unwrap } from '../../../api/client.ts';
import { CountInput } from '../../../ui/CountInput.tsx';
import { ErrorAlert } from '../../../ui/ErrorAlert.tsx';
import { useSave } from '../../../ui/use-save.ts';
import type { Provider } from './providers.ts';
import { MAIL_STALES, type MailAccount } from './queries.ts';

/** Hosts block it least. */
const SUBMISSION_PORT = 587;

/** Keeps a phone's keyboard from changing what is typed. */
const VERBATIM = { autoCapitalize: 'none', autoCorrect: 'off', spellCheck: false };

const KEPT_IF_EMPTY = ['password', 'rate_per_second'];

interface Props {
  provider: Provider;
  account: MailAccount;
  onSaved: () => void;
  onCancel: () => void;
}

export function MailForm({ provider, account, onSaved, onCancel }: Props): ReactNode {
  const preset = presetOf(provider);
  const stored = account.provider === provider ? account : undefined;
  const { fixed_by } = account;
  const form = useForm({
    initialValues: {
      host: stored?.host ?? '',
      port: stored?.port ?? SUBMISSION_PORT,
      region: stored?.region ?? '',
      user: stored?.user ?? '',
      password: '',
      from: stored?.from ?? '',
      configuration_set: stored?.configuration_set ?? '',
      daily_cap: stored?.daily_cap ?? null,
      rate_per_second: stored?.rate_per_second ?? null,
    },
  });
  const shown = {
    host: provider === 'smtp',
    port: provider === 'smtp',
    region: provider === 'ses',
    user: true,
    password: true,
    from: !preset?.isUserAddress && !fixed_by.from,
    configuration_set: provider === 'ses',
    // A new account starts from its provider's figures.
    daily_cap: (!preset || stored) && !fixed_by.daily_cap,
    rate_per_second: stored && !fixed_by.rate_per_second,
  };
  const { submit, isPending, error } = useSave(form, {
    save(values) {
      const changes = Object.entries(values)
        .filter(([field]) => shown[field as keyof typeof shown])
        .filter(([field, value]) => value || !KEPT_IF_EMPTY.includes(field))
        .map(([field, value]) => [field, value === '' ? null : value]);
      const body = { provider, ...Object.fromEntries(changes) };
      return unwrap(api.PUT('/api/admin/mail-account', { body }));
    },
    stales: MAIL_STALES,
    onSaved,
  });
  const input = (field: keyof typeof shown) => ({ ...VERBATIM, ...form.getInputProps(field) });
  const [userLabel, passwordLabel] = labelsOf(provider, preset?.isUserAddress);
  const steps = provider === 'ses' ? SES_STEPS : preset?.steps;

  return (
    <form onSubmit={submit} noValidate>
      <Stack>
        {steps && (
          <List type="ordered" size="sm" spacing="xs" style={{ overflowWrap: 'anywhere' }}>
            {steps.map((step) => (
              <List.Item key={step}>{step}</List.Item>
            ))}
          </List>
        )}
        {preset && (
          <Anchor href={preset.passwordUrl} target="_blank" rel="noreferrer" size="sm" fw={600}>
            Get the password from {preset.name} (opens a new tab)
          </Anchor>
        )}
        {shown.host && (
          <TextInput
            label="Server"
            description="Your provider lists it as the outgoing or SMTP server."
            inputMode="url"
            {...input('host')}
          />
        )}
        {shown.port && (
          <CountInput
            label="Port"
            description={`Keep ${SUBMISSION_PORT} unless your provider says otherwise.`}
            {...input('port')}
          />
        )}
        {shown.region && (
          <TextInput label="Region" description="Such as ap-south-1." {...input('region')} />
        )}
        <TextInput label={userLabel} inputMode="email" autoComplete="off" {...input('user')} />
        <PasswordInput
          label={passwordLabel}
          description={
            stored && !stored.needs_password
              ? 'Leave it empty to keep the one that is saved.'
              : 'It is stored encrypted, and never shown again.'
          }
          // Or the browser fills in the password that signs in to Dawat.
          autoComplete="new-password"
          {...input('password')}
        />
        {shown.from && (
          <TextInput
            label="Send from"
            description="The address that guests see. Your provider must let you use it."
            inputMode="email"
            {...input('from')}
          />
        )}
        {shown.configuration_set && (
          <TextInput
            label="Configuration set (optional)"
            description="For reports of bounces."
            {...input('configuration_set')}
          />
        )}
        {shown.daily_cap && (
          <CountInput
            label="Most mails in a day"
            description="Your provider’s limit. Leave it empty if you know of none."
            {...input('daily_cap')}
          />
        )}
        {shown.rate_per_second && (
          <CountInput
            label="Rate"
            description="Mails a second. Lower it if your provider asks Dawat to slow down."
            {...input('rate_per_second')}
          />
        )}
        <ErrorAlert error={error} />
        <Group gap="xs">
          <Button type="submit" loading={isPending}>
            Save and test
          </Button>
          <Button variant="default" onClick={onCancel}>
            Cancel
          </Button>
        </Group>
      </Stack>
    </form>
  );
}

function labelsOf(provider: Provider, isUserAddress = false): [user: string, password: string] {
  if (provider === 'ses') return ['Access key ID', 'Secret access key'];
  return isUserAddress ? ['E-mail address', 'App password'] : ['User name', 'Password'];
}
