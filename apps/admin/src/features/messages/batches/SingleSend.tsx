import { TEMPLATES, type Template, WHY_NO_MAIL } from '@dawat/domain';
import { Button, Group, Modal, NativeSelect, Text } from '@mantine/core';
import { IconSend } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { ResponseOf } from '../../../api/client.ts';
import type { WholeHousehold } from '../../../api/households.ts';
import { Loaded } from '../../../ui/Loaded.tsx';
import { KIND_LABELS } from '../../../ui/labels.ts';
import type { Addressees } from './addressees.ts';
import { BatchDialog } from './BatchDialog.tsx';
import { addresseeQuery } from './queries.ts';

export function SingleSend({ guest }: { guest: ResponseOf<'getGuest'> }): ReactNode {
  const [chosen, choose] = useState<Template>('invitation');
  const [isOpen, setOpen] = useState(false);
  if (guest.exclusion)
    return (
      <Text size="sm" c="dimmed">
        {WHY_NO_MAIL[guest.exclusion]}
      </Text>
    );
  const templates = TEMPLATES.filter((each) => each !== 'nudge' || guest.rsvp_status === 'pending');
  const kind = templates.includes(chosen) ? chosen : 'invitation';
  return (
    <Group gap="xs" align="flex-end">
      <NativeSelect
        label="Write to this guest"
        value={kind}
        data={templates.map((value) => ({ value, label: KIND_LABELS[value] }))}
        onChange={({ target }) => choose(target.value as Template)}
      />
      <Button
        variant="default"
        leftSection={<IconSend size={16} aria-hidden />}
        onClick={() => setOpen(true)}
      >
        Preview and send
      </Button>
      {isOpen && <SingleSendDialog guestId={guest.id} kind={kind} onClose={() => setOpen(false)} />}
    </Group>
  );
}

/** One message about several of a household's events. */
export function HouseholdSend({ household }: { household: WholeHousehold }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const { id, name, email, guests } = household;
  if (guests.length < 2 || guests.every(({ exclusion }) => exclusion)) return null;
  const start: Addressees = {
    kind: 'invitation',
    ids: [id],
    offeredIds: guests.map(({ event_id }) => event_id),
    single: { householdId: id, name, email },
  };
  return (
    <>
      <Button
        variant="default"
        size="xs"
        mr="auto"
        leftSection={<IconSend size={16} aria-hidden />}
        onClick={() => setOpen(true)}
      >
        One message for their events
      </Button>
      {isOpen && <BatchDialog start={start} onClose={() => setOpen(false)} />}
    </>
  );
}

interface DialogProps {
  guestId: string;
  kind: Template;
  onClose: () => void;
}

export function SingleSendDialog({ guestId, kind, onClose }: DialogProps): ReactNode {
  const query = useQuery(addresseeQuery(guestId));
  const guest = query.data;
  if (!guest || guest.exclusion)
    return (
      <Modal opened onClose={onClose} title="Write to this guest">
        <Loaded query={query}>
          {({ exclusion }) => exclusion && <Text>{WHY_NO_MAIL[exclusion]}</Text>}
        </Loaded>
      </Modal>
    );
  return (
    <BatchDialog
      start={{
        eventId: guest.event_id,
        ids: [guest.id],
        kind,
        single: { householdId: guest.household_id, name: guest.name, email: guest.email },
        isFixed: true,
      }}
      onClose={onClose}
    />
  );
}
