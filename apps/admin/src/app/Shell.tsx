import { AppShell, Burger, Button, Group, NavLink, Stack, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import {
  IconBell,
  IconCalendarHeart,
  IconDeviceMobileMessage,
  IconDoorEnter,
  IconFlask,
  IconHistory,
  IconHome,
  IconLogout,
  IconMail,
  IconMailOff,
  IconSend,
  IconSettings,
  IconStack2,
  IconUsers,
} from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Outlet, NavLink as RouterLink } from 'react-router';
import { useSession } from '../api/session.ts';
import { useWedding } from '../api/wedding.ts';
import { SenderBanner } from '../features/sender/SenderBanner.tsx';
import { useSignOut } from '../features/session/use-sign-out.ts';
import { Brand } from '../ui/Brand.tsx';
import { Banners } from './Banners.tsx';

const SCREENS = [
  { to: '/', label: 'Home', Icon: IconHome },
  { to: '/events', label: 'Events', Icon: IconCalendarHeart },
  { to: '/guests', label: 'Guests', Icon: IconUsers },
  { to: '/send', label: 'Send', Icon: IconSend },
  { to: '/batches', label: 'Batches', Icon: IconStack2 },
  { to: '/reminders', label: 'Reminders', Icon: IconBell },
  { to: '/messages', label: 'Message log', Icon: IconMail },
  { to: '/suppressed', label: 'Bounces', Icon: IconMailOff },
  { to: '/outbox', label: 'Outbox', Icon: IconFlask },
  { to: '/audit', label: 'Audit log', Icon: IconHistory },
  { to: '/settings', label: 'Wedding', Icon: IconSettings },
];

export function Shell(): ReactNode {
  const [isMenuOpen, menu] = useDisclosure();
  const { user } = useSession();
  const wedding = useWedding();
  const signOut = useSignOut();
  return (
    <AppShell
      header={{ height: 56 }}
      navbar={{ width: 220, breakpoint: 'sm', collapsed: { mobile: !isMenuOpen } }}
      padding={{ base: 'sm', sm: 'lg' }}
    >
      <AppShell.Header>
        <Group h="100%" px="md" wrap="nowrap">
          <Burger
            opened={isMenuOpen}
            onClick={menu.toggle}
            hiddenFrom="sm"
            size="sm"
            aria-label="Menu"
          />
          <Brand />
          <Text c="dimmed" size="sm" ml="auto" truncate>
            {wedding.bride_name} &amp; {wedding.groom_name}
          </Text>
        </Group>
      </AppShell.Header>
      <AppShell.Navbar p="xs" style={{ overflowY: 'auto' }}>
        {SCREENS.map(({ to, label, Icon }) => (
          <NavLink
            key={to}
            component={RouterLink}
            to={to}
            end={to === '/'}
            label={label}
            leftSection={<Icon size={20} stroke={1.6} aria-hidden />}
            onClick={menu.close}
            bdrs="md"
          />
        ))}
        <NavLink
          href="/admin/desk"
          label="Desk"
          leftSection={<IconDeviceMobileMessage size={20} stroke={1.6} aria-hidden />}
          bdrs="md"
        />
        <NavLink
          href="/admin/door"
          label="Door"
          leftSection={<IconDoorEnter size={20} stroke={1.6} aria-hidden />}
          bdrs="md"
        />
        <Stack mt="auto" gap={4} p="xs">
          <Text size="xs" c="dimmed" truncate>
            {user.name ?? user.email}
          </Text>
          <Button
            variant="default"
            size="xs"
            leftSection={<IconLogout size={16} aria-hidden />}
            onClick={signOut}
          >
            Sign out
          </Button>
        </Stack>
      </AppShell.Navbar>
      <AppShell.Main bg="var(--dawat-page)">
        <Banners />
        <SenderBanner />
        <Outlet />
      </AppShell.Main>
    </AppShell>
  );
}
