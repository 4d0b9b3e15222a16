import { Anchor, AppShell, Burger, Button, Group, Stack, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconFlask, IconLogout } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link, Outlet } from 'react-router';
import { useHolds, useSession } from '../api/session.ts';
import { useWedding } from '../api/wedding.ts';
import { SenderBanner } from '../features/messages/sender/SenderBanner.tsx';
import { StrandedGuests } from '../features/team/StrandedGuests.tsx';
import { useSignOut } from '../features/team/sign-in/use-sign-out.ts';
import { BackupBanner } from '../features/upkeep/backups/BackupBanner.tsx';
import { DiskBanner } from '../features/upkeep/DiskBanner.tsx';
import { Banner } from '../ui/Banner.tsx';
import { Brand } from '../ui/Brand.tsx';
import { Navigation } from './Navigation.tsx';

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
        <Navigation onLeave={menu.close} />
        <Stack mt="auto" gap={4} p="xs">
          <Anchor component={Link} to="/account" size="xs" py={4} truncate onClick={menu.close}>
            Your account: {user.name ?? user.email}
          </Anchor>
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
        <DiskBanner />
        <BackupBanner />
        <RehearsalBanner />
        <SenderBanner />
        <StrandedGuests />
        <Outlet />
      </AppShell.Main>
    </AppShell>
  );
}

function RehearsalBanner(): ReactNode {
  const { rehearsal } = useSession();
  const hasOutbox = useHolds('outbox.view');
  const mayGoLive = useHolds('install.mail');
  if (!rehearsal) return null;
  return (
    <Banner color="yellow" icon={<IconFlask aria-hidden />}>
      <b>Rehearsal.</b> No mail goes to guests:{' '}
      {hasOutbox ? (
        <>
          read it in the{' '}
          <Anchor component={Link} to="/outbox" inherit>
            outbox
          </Anchor>
        </>
      ) : (
        'the owner can read it in the outbox'
      )}
      .{' '}
      {mayGoLive && (
        <Anchor component={Link} to="/go-live" inherit fw={600}>
          Get ready to go live
        </Anchor>
      )}
    </Banner>
  );
}
