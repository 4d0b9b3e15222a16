import { Invalid, RESET_LINK_MINUTES, readEmail } from '@dawat/domain';
import { Alert, Button, Code, Stack, Text, TextInput, Title } from '@mantine/core';
import { useForm } from '@mantine/form';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { api, unwrap } from '../../../api/client.ts';
import { ErrorAlert } from '../../../ui/ErrorAlert.tsx';
import { Loaded } from '../../../ui/Loaded.tsx';
import { useSave } from '../../../ui/use-save.ts';

export function ForgottenPassword(): ReactNode {
  const query = useQuery({
    queryKey: ['reset-ways'],
    queryFn: () => unwrap(api.GET('/api/password-reset')),
  });
  return (
    <Loaded query={query}>
      {({ by_mail, command }) =>
        by_mail ? (
          <RequestForm command={command} />
        ) : (
          <Stack>
            <Text>This Dawat has no working mail account, so it cannot send you a link.</Text>
            <OtherWays command={command} />
          </Stack>
        )
      }
    </Loaded>
  );
}

function RequestForm({ command }: { command: string }): ReactNode {
  const [isAsked, setAsked] = useState(false);
  const form = useForm({
    initialValues: { email: '' },
    validate: {
      email(typed) {
        const email = readEmail(typed);
        return email instanceof Invalid ? email.message : null;
      },
    },
  });
  const { submit, isPending, error } = useSave(form, {
    save: (body) => unwrap(api.POST('/api/password-reset', { body })),
    onSaved: () => setAsked(true),
  });
  if (isAsked) {
    return (
      <Stack>
        <Alert color="green" style={{ overflowWrap: 'anywhere' }}>
          If {form.values.email} signs in here, a link is on its way. It works once, for{' '}
          {RESET_LINK_MINUTES} minutes.
        </Alert>
        <Text size="sm">
          Look in spam too. Dawat sends one person only two links an hour and four a day. If none
          comes:
        </Text>
        <OtherWays command={command} />
      </Stack>
    );
  }
  return (
    <form onSubmit={submit} noValidate>
      <Stack>
        <TextInput
          label="E-mail"
          description="The address that you sign in with."
          type="email"
          autoComplete="username"
          {...form.getInputProps('email')}
        />
        <ErrorAlert error={error} />
        <Button type="submit" loading={isPending}>
          Mail me a link
        </Button>
      </Stack>
    </form>
  );
}

function OtherWays({ command }: { command: string }): ReactNode {
  return (
    <Stack gap="xs">
      <Title order={2} size="h5">
        If you help the owner
      </Title>
      <Text size="sm">Ask the owner to press “New link” beside your name on the Team page.</Text>
      <Title order={2} size="h5">
        If you are the owner
      </Title>
      <Text size="sm">
        Are you still signed in on another phone or computer? Open “Go live” there, connect a mail
        account and test it. Then come back here.
      </Text>
      <Text size="sm">
        Otherwise this has to be run where Dawat runs, with your own address. Whoever set Dawat up
        can do it, or you can in your hosting company’s web console (on Render, “Shell”).
      </Text>
      <Code block style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
        {command} you@example.com
      </Code>
    </Stack>
  );
}
