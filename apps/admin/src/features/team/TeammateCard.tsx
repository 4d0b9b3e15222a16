import { Anchor, Badge, Button, Group, Paper, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'react-router';
import { api, unwrap } from '../../api/client.ts';
import { eventsQuery } from '../../api/events.ts';
import { ConfirmButton } from '../../ui/ConfirmButton.tsx';
import { countOf } from '../../ui/format.ts';
import { ROLE_LABELS } from '../../ui/labels.ts';
import { useAction } from '../../ui/use-action.ts';
import { type IssuedLink, TEAM_STALES, type Teammate } from './queries.ts';

const ACCESS: Record<Teammate['access'], { children: string; color: string }> = {
  link_waiting: { children: 'Link not used yet', color: 'blue' },
  joined: { children: 'Joined', color: 'green' },
  needs_link: { children: 'Needs a new link', color: 'yellow' },
  ended: { children: 'Access ended', color: 'gray' },
};

interface Props {
  member: Teammate;
  onEdit: () => void;
  onLink: (link: IssuedLink) => void;
}

function bringIntoView(card: HTMLElement | null): void {
  card?.scrollIntoView({ block: 'center' });
}

export function TeammateCard({ member, onEdit, onLink }: Props): ReactNode {
  const { id, name, role, email, access, guests } = member;
  const events = useQuery(eventsQuery).data?.filter((event) => member.event_ids.includes(event.id));
  const params = { path: { member_id: id } };
  const reissuing = useAction(
    async () =>
      onLink({ name, ...(await unwrap(api.POST('/api/admin/team/{member_id}/link', { params }))) }),
    TEAM_STALES,
  );
  const ending = useAction(
    () => unwrap(api.DELETE('/api/admin/team/{member_id}/access', { params })),
    TEAM_STALES,
  );
  const facts = [ROLE_LABELS[role], events?.map(({ title_en }) => title_en).join(', '), email];
  const isSought = useLocation().hash === `#${id}`;
  return (
    <Paper
      ref={isSought ? bringIntoView : undefined}
      component="article"
      aria-label={name}
      withBorder
      p="md"
    >
      <Group justify="space-between">
        <div style={{ flex: '1 1 16rem', overflowWrap: 'anywhere' }}>
          <Group gap="xs">
            <Text fw={600}>{name}</Text>
            <Badge {...ACCESS[access]} />
          </Group>
          <Text size="sm" c="dimmed">
            {facts.filter(Boolean).join(' · ')}
          </Text>
          {(guests > 0 || (role === 'inviter' && access !== 'ended')) && (
            <Anchor
              component={Link}
              size="sm"
              to={`/guests?inviter_id=${guests > 0 ? id : 'none'}`}
            >
              {guests > 0 ? countOf(guests, 'guest') : 'Assign guests'}
            </Anchor>
          )}
        </div>
        <Group gap="xs">
          <Button size="xs" variant="default" onClick={onEdit}>
            Change
          </Button>
          <ConfirmButton
            size="xs"
            variant="default"
            question={
              access === 'ended'
                ? `Let ${name} back in?`
                : `${name} is signed out, and any earlier link or password stops working.`
            }
            confirm="Make a new link"
            action={reissuing}
          >
            New link
          </ConfirmButton>
          {access !== 'ended' && (
            <ConfirmButton
              size="xs"
              question={`Sign ${name} out now?${guests > 0 ? ` You will be reminded to hand on their ${countOf(guests, 'guest')}.` : ''}`}
              confirm="End their access"
              action={ending}
            >
              End access
            </ConfirmButton>
          )}
        </Group>
      </Group>
    </Paper>
  );
}
