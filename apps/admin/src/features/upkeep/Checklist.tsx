import { Anchor, List, Text, ThemeIcon, VisuallyHidden } from '@mantine/core';
import { IconCheck } from '@tabler/icons-react';
import { queryOptions, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { api, unwrap } from '../../api/client.ts';
import type { Event } from '../../api/events.ts';
import { useHolds, useSession } from '../../api/session.ts';
import { Section } from '../../ui/Section.tsx';

const checklistQuery = queryOptions({
  queryKey: ['guests', 'checklist'],
  queryFn: () => unwrap(api.GET('/api/admin/checklist')),
});

/** The way to the first invitation. It goes once one has been sent. */
export function Checklist({ events }: { events: Event[] }): ReactNode {
  const { rehearsal, sends_mail } = useSession();
  const progress = useQuery({ ...checklistQuery, enabled: useHolds('wedding.edit') }).data;
  if (!progress || progress.has_invited) return null;

  const ownEvent = events.find((event) => !event.is_sample);
  const guestList = ownEvent ? `/guests?event_id=${ownEvent.id}` : '/guests';
  const steps = [
    {
      title: 'Add your first event',
      hint: 'Its time, venue and hosts.',
      to: '/events/new',
      isDone: progress.has_event,
    },
    {
      title: 'Bring in your guests',
      hint: 'Import the list as it is. You see a preview first.',
      to: '/guests',
      isDone: progress.has_guests,
    },
    {
      title: 'Rehearse a send',
      hint: 'Select guests and send. The mail lands in the outbox, with working links.',
      to: guestList,
      isDone: progress.has_rehearsed,
      isHidden: !rehearsal,
    },
    {
      title: 'Go live',
      hint: 'Check your address, connect mail if you want it, and end the rehearsal.',
      to: '/go-live',
      isDone: !rehearsal,
    },
    {
      title: 'Send the invitations',
      hint: sends_mail ? 'You approve the wording once.' : 'By WhatsApp or SMS, at the Desk.',
      to: sends_mail ? guestList : '/desk',
      isApart: !sends_mail,
      isDone: false,
    },
  ].filter((step) => !step.isHidden);

  return (
    <Section title="On the way to your first invitation">
      <List spacing="sm" type="ordered" listStyleType="none" p={0}>
        {steps.map(({ title, hint, to, isApart, isDone }, index) => (
          <List.Item
            key={title}
            icon={
              <ThemeIcon
                radius="xl"
                variant="light"
                color={isDone ? 'green' : 'maroon'}
                fw={600}
                fz="sm"
                aria-hidden
              >
                {isDone ? <IconCheck size={16} /> : index + 1}
              </ThemeIcon>
            }
          >
            {!isDone ? (
              <Anchor component={Link} to={to} reloadDocument={isApart} fw={600}>
                {title}
              </Anchor>
            ) : (
              <b>{title}</b>
            )}
            {isDone && <VisuallyHidden> (done)</VisuallyHidden>}
            <Text span display="block" size="sm" c="dimmed">
              {hint}
            </Text>
          </List.Item>
        ))}
      </List>
    </Section>
  );
}
