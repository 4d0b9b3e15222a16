import { Group, Stack, Text } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api, type ResponseOf, unwrap } from '../../../api/client.ts';
import { eventsQuery } from '../../../api/events.ts';
import { ConfirmButton } from '../../../ui/ConfirmButton.tsx';
import { Detail } from '../../../ui/Detail.tsx';
import { countOf } from '../../../ui/format.ts';
import { Loaded } from '../../../ui/Loaded.tsx';
import { ANSWER_LABELS, DELIVERY_LABELS } from '../../../ui/labels.ts';
import { useAction } from '../../../ui/use-action.ts';
import { InviteOn } from './InviteOn.tsx';

/** The part of the guest dialog that concerns the person, in all their events. */
export function OtherEvents({ guest }: { guest: ResponseOf<'getGuest'> }): ReactNode {
  const events = useQuery(eventsQuery).data;
  const params = { path: { guest_id: guest.id } };
  const query = useQuery({
    queryKey: ['guests', guest.id, 'other-events'],
    queryFn: () => unwrap(api.GET('/api/admin/guests/{guest_id}/other-ceremonies', { params })),
  });
  return (
    <Loaded query={query}>
      {({ items }) => (
        <Stack gap={6} role="group" aria-labelledby="other-events">
          <Text id="other-events" size="sm" fw={500}>
            Other events
          </Text>
          {items.map(({ id, event_id, delivery, rsvp_status }) => (
            <Group key={id} gap="xs" align="baseline">
              <Text size="sm">{events?.find((event) => event.id === event_id)?.title_en}</Text>
              <Detail parts={[DELIVERY_LABELS[delivery], ANSWER_LABELS[rsvp_status]]} />
            </Group>
          ))}
          <Text size="xs" c="dimmed">
            {items.length > 0 ? 'A change of name or contact reaches these too.' : 'None so far.'}
          </Text>
          <Group gap="xs">
            <InviteOn
              label="Invite to another event"
              guestIds={[guest.id]}
              listedIn={[guest, ...items].map(({ event_id }) => event_id)}
            />
            <ReplaceLink guestId={guest.id} />
          </Group>
        </Stack>
      )}
    </Loaded>
  );
}

function ReplaceLink({ guestId }: { guestId: string }): ReactNode {
  const replacement = useAction(async () => {
    const { replaced, out_of_reach } = await unwrap(
      api.POST('/api/admin/guests/{guest_id}/link-replacement', {
        params: { path: { guest_id: guestId } },
      }),
    );
    notifications.show({
      message: `${countOf(replaced, 'link')} replaced. Check their address and answer, then invite them again.`,
    });
    if (out_of_reach > 0) {
      notifications.show({
        color: 'orange',
        autoClose: false,
        message:
          'They also have a link to an event that is not yours. Ask the owner to replace it.',
      });
    }
  }, ['guests']);

  return (
    <ConfirmButton
      size="xs"
      question="Did the link reach the wrong person? All of this guest's links stop working, for every ceremony, and they will need inviting again. Their answers stay."
      confirm="Replace for good"
      action={replacement}
    >
      Replace link
    </ConfirmButton>
  );
}
