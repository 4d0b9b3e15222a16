import { Button, List } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import type { ReactNode } from 'react';

export function HowToGetServer(): ReactNode {
  return (
    <HowTo title="How to get online">
      <List.Item>Download a backup, in step 4 below.</List.Item>
      <List.Item>
        Rent a server, as “Get online” in Dawat’s guide shows. It needs no terminal.
      </List.Item>
      <List.Item>
        Open the new server’s address, type your set-up code, and start from the backup. Your
        events, guests and wording come with it.
      </List.Item>
      <List.Item>
        Carry on from this page, on the new server. If Dawat is on a server already, whoever put it
        there must tell it its public address.
      </List.Item>
    </HowTo>
  );
}

export function HowToGetDomain(): ReactNode {
  return (
    <HowTo title="How to get a domain">
      <List.Item>
        Buy a name from a domain seller, such as the couple’s names with “.com”. It is paid for by
        the year.
      </List.Item>
      <List.Item>
        Point it to your server, and give it to Dawat, as “Use your own domain” in Dawat’s guide
        shows.
      </List.Item>
      <List.Item>Sign in at the new address, and check it here.</List.Item>
    </HowTo>
  );
}

function HowTo({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const [isOpen, { toggle }] = useDisclosure();
  return (
    <>
      <Button variant="default" mr="auto" aria-expanded={isOpen} onClick={toggle}>
        {title}
      </Button>
      {isOpen && (
        <List type="ordered" size="sm" spacing="xs">
          {children}
        </List>
      )}
    </>
  );
}
