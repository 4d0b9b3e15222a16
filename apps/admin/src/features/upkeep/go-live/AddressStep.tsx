import { Alert, Anchor, Button, Text } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api, type ResponseOf, unwrap } from '../../../api/client.ts';
import { ErrorAlert } from '../../../ui/ErrorAlert.tsx';
import { HowToGetDomain, HowToGetServer } from './AddressHelp.tsx';
import type { Address } from './queries.ts';
import { Step, type StepState, TONES } from './Step.tsx';

type Visit = ResponseOf<'visitAddress'>;

export function AddressStep({ address }: { address: Address }): ReactNode {
  const { kind, finding, remedy } = address;
  const visit = useMutation({ mutationFn: () => unwrap(api.POST('/api/admin/address/visit')) });
  const isLocal = kind === 'loopback' || kind === 'private';
  return (
    <Step
      title="1. Address"
      state={isLocal ? ['Guests cannot reach it', 'warning'] : stateOf(address, visit.data)}
    >
      <Text size="sm" style={{ overflowWrap: 'anywhere' }}>
        {finding} {remedy}
      </Text>
      {isLocal ? (
        <HowToGetServer />
      ) : (
        <>
          {visit.data && <Outcome visit={visit.data} url={address.url} />}
          <ErrorAlert error={visit.error} />
          <Button
            variant={visit.data ? 'default' : 'filled'}
            mr="auto"
            loading={visit.isPending}
            onClick={() => visit.mutate()}
          >
            Check the address
          </Button>
        </>
      )}
      {!isLocal && kind !== 'own' && <HowToGetDomain />}
      <Text size="sm" c="dimmed">
        Settle the address before you send or print. Every link and QR code holds it, and stops
        working once it no longer leads here. You would have to invite those guests again.
        {kind === 'own' && ' Keep the domain paid for until after the wedding.'}
      </Text>
    </Step>
  );
}

function stateOf({ kind }: Address, visit: Visit | undefined): StepState {
  if (visit?.status === 'failure') return ['Check failed', 'failure'];
  if (kind === 'unencrypted') return ['Not secure', 'warning'];
  if (kind === 'borrowed') return ['Tied to this server', 'warning'];
  return visit ? ['Leads here', 'ok'] : ['Press to check', 'open'];
}

function Outcome({ visit, url }: { visit: Visit; url: string }): ReactNode {
  return (
    <Alert color={TONES[visit.status]} style={{ overflowWrap: 'anywhere' }}>
      <b>{visit.finding}</b>{' '}
      {visit.remedy ?? (
        <>
          To be sure that guests can too, open{' '}
          <Anchor href={`${url}/admin`} target="_blank" inherit>
            {new URL(url).host}
          </Anchor>{' '}
          on a phone with Wi-Fi turned off.
        </>
      )}
    </Alert>
  );
}
