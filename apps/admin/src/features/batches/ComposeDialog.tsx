import type { Pane, Template } from '@dawat/domain';
import { Button, Group, Modal, Stack, Text } from '@mantine/core';
import { useMediaQuery } from '@mantine/hooks';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { Loaded } from '../../ui/Loaded.tsx';
import { Composer } from './Composer.tsx';
import { compositionQuery } from './queries.ts';
import { TEMPLATE_NOUNS } from './templates.ts';

export interface Audience {
  eventId: string;
  eventTitle: string;
  guestIds: string[];
  kind: Template;
  /** The guest of a single send. */
  single?: Pane & { id: string; email: string | null };
}

interface Props {
  audience: Audience;
  onRecorded: (batchId: string) => void;
  onClose: () => void;
}

export function ComposeDialog({ audience, onRecorded, onClose }: Props): ReactNode {
  const query = useQuery(compositionQuery(audience.eventId, audience.guestIds, audience.kind));
  const [isEdited, setEdited] = useState(false);
  const [isLeaving, setLeaving] = useState(false);
  const stay = (): void => setLeaving(false);
  return (
    <>
      <Modal
        opened
        onClose={() => (isEdited ? setLeaving(true) : onClose())}
        closeOnClickOutside={false}
        closeOnEscape={!isLeaving}
        size={1040}
        fullScreen={useMediaQuery('(max-width: 48em)')}
        title={`Send ${TEMPLATE_NOUNS[audience.kind]}${audience.single ? '' : 's'} to ${audience.eventTitle}`}
        styles={{ body: { paddingBottom: query.data ? 0 : undefined } }}
      >
        <Loaded query={query}>
          {(composition) => (
            <Composer
              key={composition.calendar_sequence}
              {...audience}
              onStartAgain={() => query.refetch()}
              composition={composition}
              onEdited={() => setEdited(true)}
              onRecorded={onRecorded}
            />
          )}
        </Loaded>
      </Modal>
      {/* Mounted late, or the Escape that opens it would also close it. */}
      {isLeaving && (
        <Modal opened onClose={stay} title="Close without sending?" centered>
          <Stack>
            <Text size="sm">Your edits are for this batch only, and will be lost.</Text>
            <Group justify="flex-end">
              <Button variant="default" onClick={onClose}>
                Discard edits
              </Button>
              <Button data-autofocus onClick={stay}>
                Keep editing
              </Button>
            </Group>
          </Stack>
        </Modal>
      )}
    </>
  );
}
