import { Button, Paper, Stack, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconLink } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { api, unwrap } from '../../../api/client.ts';
import type { Event } from '../../../api/events.ts';
import { ErrorAlert } from '../../../ui/ErrorAlert.tsx';
import { EventChecks } from '../../../ui/EventChecks.tsx';
import { LinkField } from '../../../ui/LinkField.tsx';
import { useAction } from '../../../ui/use-action.ts';

interface Props {
  householdId: string;
  /** Those whose lists it is on. */
  events: Event[];
}

/** The household's one link for several events, to send by hand. */
export function OneLink({ householdId, events }: Props): ReactNode {
  const [isOpen, { toggle }] = useDisclosure();
  const held = events.filter(({ called_off_at }) => !called_off_at);
  const [eventIds, setEventIds] = useState(held.map(({ id }) => id));
  const link = useAction(
    () =>
      unwrap(
        api.POST('/api/admin/households/{household_id}/link', {
          params: { path: { household_id: householdId } },
          body: { event_ids: eventIds },
        }),
      ),
    ['guests'],
  );
  if (held.length < 2) return null;
  const opened = events.filter(({ id }) => link.data?.event_ids.includes(id));
  return (
    <>
      <Button
        variant="default"
        size="xs"
        mr="auto"
        leftSection={<IconLink size={16} aria-hidden />}
        aria-expanded={isOpen}
        onClick={toggle}
      >
        One link for their events
      </Button>
      {isOpen && (
        <Paper withBorder radius="md" p="xs">
          <Stack gap="xs">
            <EventChecks
              label="Events that it opens"
              description="It also opens those that they were already sent."
              events={held}
              value={eventIds}
              onChange={(ids) => {
                setEventIds(ids);
                link.reset();
              }}
            />
            <ErrorAlert error={link.error} />
            {link.data ? (
              <LinkField label="Their link" url={link.data.url} />
            ) : (
              <Button
                size="xs"
                mr="auto"
                disabled={eventIds.length === 0}
                loading={link.isPending}
                onClick={() => link.mutate()}
              >
                Get the link
              </Button>
            )}
            <Text size="sm" role="status">
              {link.data && `It opens ${opened.map(({ title_en }) => title_en).join(', ')}.`}
            </Text>
          </Stack>
        </Paper>
      )}
    </>
  );
}
