import { ERASURE_PHRASE } from '@dawat/domain';
import { Alert, Button, Group, Stack, Text, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import { useQuery, useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { api, unwrap } from '../../api/client.ts';
import { ErrorAlert } from '../../ui/ErrorAlert.tsx';
import { formatCount } from '../../ui/format.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { Section } from '../../ui/Section.tsx';
import { useSave } from '../../ui/use-save.ts';

interface Props {
  exportButton: (eventId: string, guests: number) => ReactNode;
}

export function Erasure({ exportButton }: Props): ReactNode {
  const preview = useQuery({
    queryKey: ['guests', 'erasure'],
    queryFn: () => unwrap(api.GET('/api/admin/erasure')),
  });
  return (
    <Section
      title="Erase guest data"
      description="For after the wedding. Every guest, link, answer, mail, import, arrival and opt-out goes for good. The events, cards, team and audit log stay."
    >
      <Loaded query={preview}>
        {({ events }) => (
          <>
            {events.length > 0 && (
              <Text size="sm">First, export each list that you want to keep.</Text>
            )}
            <Stack component="ul" gap="xs" p={0} m={0}>
              {events.map(({ id, title, guests }) => (
                <Group component="li" key={id} justify="space-between" wrap="nowrap">
                  <div style={{ minWidth: 0, overflowWrap: 'anywhere' }}>
                    <Text fw={600}>{title}</Text>
                    <Text size="sm" c="dimmed">
                      Guests: {formatCount(guests)}
                    </Text>
                  </div>
                  <div>{exportButton(id, guests)}</div>
                </Group>
              ))}
            </Stack>
            {events.some(({ is_upcoming, guests }) => is_upcoming && guests > 0) && (
              <Alert color="yellow">
                An event is still to come. Its guests’ links will stop working, and its waiting mail
                will not be sent.
              </Alert>
            )}
            <Text size="sm">
              Automatic backups hold the guests for about another week. Those that you downloaded
              hold them until you delete them.
            </Text>
            <ErasureForm />
          </>
        )}
      </Loaded>
    </Section>
  );
}

function ErasureForm(): ReactNode {
  const queryClient = useQueryClient();
  const [isErased, setErased] = useState(false);
  const form = useForm({ initialValues: { confirmation: '' } });
  const { submit, isPending, error } = useSave(form, {
    save: (body) => unwrap(api.POST('/api/admin/erasure', { body })),
    stales: ['guests', 'sender'],
    onSaved() {
      // Other screens would show their remembered guests for a moment.
      queryClient.removeQueries({ type: 'inactive' });
      form.reset();
      setErased(true);
    },
  });
  return (
    <form onSubmit={submit}>
      <Stack>
        <TextInput
          label={`To confirm, type “${ERASURE_PHRASE}”`}
          autoComplete="off"
          {...form.getInputProps('confirmation')}
        />
        <ErrorAlert error={error} />
        {isErased && !form.isDirty() && (
          <Alert color="green">
            The guest data is erased. Now delete the backups that you downloaded.
          </Alert>
        )}
        <Button type="submit" color="red" mr="auto" loading={isPending}>
          Erase for good
        </Button>
      </Stack>
    </form>
  );
}
