import { Alert, Stack, Text } from '@mantine/core';
import { IconAlertTriangle } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { formatCount } from '../../ui/format.ts';
import { LeftOut } from './LeftOut.tsx';
import type { Composition } from './queries.ts';
import { TimingNotice } from './TimingNotice.tsx';

export function RecipientSummary({ composition }: { composition: Composition }): ReactNode {
  const { selected, deliverable, already_invited: invited, already_waiting: waiting } = composition;
  const ofThem = (count: number): string =>
    `${formatCount(count)} of them ${count === 1 ? 'has' : 'have'}`;
  return (
    <Stack gap="xs">
      <div>
        <Text fw={600} size="lg">
          {formatCount(selected)} selected, {formatCount(deliverable)}{' '}
          {deliverable === 1 ? 'gets' : 'get'} an e-mail
        </Text>
        <LeftOut {...composition} />
      </div>
      {composition.kind === 'invitation' && invited + waiting > 0 && (
        <Alert color="orange" py="xs" icon={<IconAlertTriangle aria-hidden />}>
          {invited > 0 && `${ofThem(invited)} been sent an invitation already. `}
          {waiting > 0 && `${ofThem(waiting)} an invitation waiting to go. `}
          They will get this one too.
        </Alert>
      )}
      <TimingNotice composition={composition} />
    </Stack>
  );
}

interface SingleProps {
  email: string | null;
  composition: Composition;
}

export function SingleSummary({ email, composition }: SingleProps): ReactNode {
  const { kind, already_invited: invited, already_waiting: waiting } = composition;
  return (
    <Stack gap="xs">
      <Text fw={600} style={{ overflowWrap: 'anywhere' }}>
        To {email}
      </Text>
      {kind === 'invitation' && invited + waiting > 0 && (
        <Alert color="orange" py="xs" icon={<IconAlertTriangle aria-hidden />}>
          This guest has{' '}
          {invited > 0 ? 'been sent an invitation already' : 'an invitation waiting to go'}, and
          will get this one too.
        </Alert>
      )}
      <TimingNotice composition={composition} />
    </Stack>
  );
}
