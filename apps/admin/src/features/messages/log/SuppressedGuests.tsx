import { Alert, Anchor, Button, Group, SimpleGrid, Text, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import { keepPreviousData, queryOptions, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { api, type QueryOf, type ResponseOf, unwrap } from '../../../api/client.ts';
import { useEvent } from '../../../api/events.ts';
import { useWedding } from '../../../api/wedding.ts';
import { Detail } from '../../../ui/Detail.tsx';
import { Empty } from '../../../ui/Empty.tsx';
import { EventFilter } from '../../../ui/EventFilter.tsx';
import { FilterSelect } from '../../../ui/FilterSelect.tsx';
import { formatMoment, optionsOf } from '../../../ui/format.ts';
import { PagedTable } from '../../../ui/PagedTable.tsx';
import { pagingOf } from '../../../ui/Pager.tsx';
import { SaveProblem } from '../../../ui/SaveProblem.tsx';
import { useEdit } from '../../../ui/use-edit.ts';
import { useUrlState } from '../../../ui/use-url-state.ts';

type Guest = ResponseOf<'listSuppressedGuests'>['items'][number];
type Query = QueryOf<'listSuppressedGuests'>;

const LABELS: Record<Guest['reason'], string> = {
  hard_bounce: 'Address bounced',
  complaint: 'Marked as spam',
  opt_out: 'Opted out',
};

const ADVICE: Record<Guest['reason'], string> = {
  hard_bounce: 'Correct the address, or ring them for the right one.',
  complaint: 'No event mails them until they undo this from their unsubscribe link. Ring them.',
  opt_out: 'Only they can undo this, from the unsubscribe link in their mail. Ring them instead.',
};

function suppressedQuery(query: Query) {
  return queryOptions({
    queryKey: ['guests', 'suppressed', query],
    queryFn: ({ signal }) =>
      unwrap(api.GET('/api/admin/suppressed-guests', { params: { query }, signal })),
    placeholderData: keepPreviousData,
  });
}

export function SuppressedGuests(): ReactNode {
  const url = useUrlState(['event_id', 'reason']);
  const { values } = url;
  const query = useQuery(suppressedQuery({ ...values, ...pagingOf(url.page) } as Query));
  const [corrected, setCorrected] = useState<Guest | null>(null);
  const isStillListed = query.data?.items.some(({ guest_id }) => guest_id === corrected?.guest_id);
  return (
    <>
      <SimpleGrid cols={{ base: 2, md: 4 }} spacing="xs" role="search">
        <EventFilter value={values.event_id} onChange={(event_id) => url.set({ event_id })} />
        <FilterSelect
          label="Reason"
          options={optionsOf(LABELS)}
          value={values.reason}
          onChange={(reason) => url.set({ reason })}
        />
      </SimpleGrid>
      {corrected && (
        <Alert role="status">
          The address of {corrected.name} is saved.{' '}
          {isStillListed
            ? 'It gets no e-mail either.'
            : 'Send their invitation again from the guest list.'}
        </Alert>
      )}
      <PagedTable
        query={query}
        url={url}
        empty={
          <Empty title="Nobody here">
            A guest is listed once their address bounces or they opt out.
          </Empty>
        }
        keyOf={({ guest_id }) => guest_id}
        columns={[
          { title: 'Guest', width: '45%', cell: (guest) => <Contact guest={guest} /> },
          {
            title: 'What to do',
            cell: (guest) => <Remedy guest={guest} onCorrected={() => setCorrected(guest)} />,
          },
        ]}
      />
    </>
  );
}

function Contact({ guest }: { guest: Guest }): ReactNode {
  const event = useEvent(guest.event_id);
  return (
    <>
      {guest.name}
      <Detail parts={[event?.title_en, guest.email, !guest.phone && 'no phone number']} />
      {guest.phone && (
        <Anchor href={`tel:${guest.phone}`} size="sm">
          {guest.phone}
        </Anchor>
      )}
    </>
  );
}

function Remedy({ guest, onCorrected }: { guest: Guest; onCorrected: () => void }): ReactNode {
  const since = formatMoment(guest.since, useWedding().time_zone);
  return (
    <>
      <Text size="sm" fw={600}>
        {LABELS[guest.reason]}
      </Text>
      <Detail parts={[since, ADVICE[guest.reason]]} />
      {guest.reason === 'hard_bounce' && <CorrectAddress guest={guest} onCorrected={onCorrected} />}
    </>
  );
}

interface Props {
  guest: { guest_id: string; name: string; email: string | null };
  onCorrected: () => void;
}

function CorrectAddress({ guest, onCorrected }: Props): ReactNode {
  const { guest_id, name, email } = guest;
  const form = useForm({
    initialValues: { email: email ?? '' },
    validate: {
      email: (typed) =>
        ['', email].includes(typed.trim().toLowerCase()) ? 'Type a different address.' : null,
    },
  });
  const saving = useEdit(form, {
    stored: { email },
    toDraft: (stored) => ({ email: stored.email ?? '' }),
    words: { email: { label: 'E-mail', show: String } },
    save: ({ draft, seen }) =>
      unwrap(
        api.PATCH('/api/admin/guests/{guest_id}', {
          params: { path: { guest_id } },
          body: { ...draft, seen },
        }),
      ),
    stales: ['guests'],
    onSaved: onCorrected,
  });
  return (
    <form onSubmit={saving.submit} noValidate>
      <Group gap="xs" mt={6} align="flex-start">
        <TextInput
          type="email"
          aria-label={`E-mail of ${name}`}
          flex="1 1 12rem"
          {...form.getInputProps('email')}
        />
        <Button type="submit" variant="default" loading={saving.isPending}>
          Save address
        </Button>
      </Group>
      <SaveProblem saving={saving} />
    </form>
  );
}
