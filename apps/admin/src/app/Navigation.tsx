import { type Permission, roleHolds } from '@dawat/domain';
import { Box, NavLink, Text } from '@mantine/core';
import {
  IconBell,
  IconCalendarHeart,
  IconDeviceMobileMessage,
  IconDoorEnter,
  IconFlask,
  IconHeartHandshake,
  IconHistory,
  IconHome,
  IconMail,
  IconMailOff,
  IconSend,
  IconSettings,
  IconStack2,
  IconStethoscope,
  IconUsers,
  IconWorld,
  type TablerIcon,
} from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { NavLink as RouterLink } from 'react-router';
import { useSession } from '../api/session.ts';

interface Screen {
  to: string;
  label: string;
  Icon: TablerIcon;
  needs: Permission;
  /** A page with its own code, reached by a full load. */
  isApart?: boolean;
}

const GROUPS: { title?: string; screens: Screen[] }[] = [
  {
    screens: [
      { to: '/', label: 'Home', Icon: IconHome, needs: 'wedding.view' },
      { to: '/events', label: 'Events', Icon: IconCalendarHeart, needs: 'event.view' },
      { to: '/guests', label: 'Guests', Icon: IconUsers, needs: 'guest.view' },
    ],
  },
  {
    title: 'In person',
    screens: [
      {
        to: '/desk',
        label: 'Desk',
        Icon: IconDeviceMobileMessage,
        needs: 'guest.invite',
        isApart: true,
      },
      { to: '/door', label: 'Door', Icon: IconDoorEnter, needs: 'guest.check_in', isApart: true },
    ],
  },
  {
    title: 'By mail',
    screens: [
      { to: '/send', label: 'Send', Icon: IconSend, needs: 'mail.send' },
      { to: '/batches', label: 'Batches', Icon: IconStack2, needs: 'mail.view' },
      { to: '/reminders', label: 'Reminders', Icon: IconBell, needs: 'mail.view' },
      { to: '/messages', label: 'Message log', Icon: IconMail, needs: 'mail.view' },
      { to: '/suppressed', label: 'Bounces', Icon: IconMailOff, needs: 'mail.view' },
      { to: '/outbox', label: 'Outbox', Icon: IconFlask, needs: 'outbox.view' },
    ],
  },
  {
    title: 'Manage',
    screens: [
      { to: '/go-live', label: 'Go live', Icon: IconWorld, needs: 'install.mail' },
      { to: '/team', label: 'Team', Icon: IconHeartHandshake, needs: 'team.manage' },
      { to: '/audit', label: 'Audit log', Icon: IconHistory, needs: 'audit.view' },
      { to: '/settings', label: 'Wedding', Icon: IconSettings, needs: 'wedding.edit' },
      { to: '/maintenance', label: 'Maintenance', Icon: IconStethoscope, needs: 'install.check' },
    ],
  },
];

/** The screens that the role may use. */
export function Navigation({ onLeave }: { onLeave: () => void }): ReactNode {
  const { role } = useSession().user;
  return GROUPS.map(({ title = '', screens }) => (
    <Box key={title} mb="xs">
      {title && (
        <Text size="xs" c="dimmed" fw={600} px="sm">
          {title}
        </Text>
      )}
      {screens
        .filter(({ needs }) => roleHolds(role, needs))
        .map(({ to, label, Icon, isApart }) => {
          const look = {
            label,
            leftSection: <Icon size={20} stroke={1.6} aria-hidden />,
            bdrs: 'md',
            py: 5,
          };
          return isApart ? (
            <NavLink key={to} href={`/admin${to}`} {...look} />
          ) : (
            <NavLink
              key={to}
              component={RouterLink}
              to={to}
              end={to === '/'}
              onClick={onLeave}
              {...look}
            />
          );
        })}
    </Box>
  ));
}
