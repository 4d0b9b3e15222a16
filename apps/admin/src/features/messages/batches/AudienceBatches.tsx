import { LIMITS } from '@dawat/domain';
import { Button, Group, Stack, Text } from '@mantine/core';
import { useLocalStorage } from '@mantine/hooks';
import { type ReactNode, useState } from 'react';
import { countOf, formatCount } from '../../../ui/format.ts';
import type { Addressees } from './addressees.ts';
import { BatchDialog } from './BatchDialog.tsx';
import type { Edits } from './edits.ts';

interface Props {
  addressees: Addressees;
  /** Names the event, template and audience. */
  storedAs: string;
}

interface Part {
  guestIds: string[];
  /** Once it is sent. */
  batchId?: string;
  edits?: Edits;
}

/** An audience's count and the way to its composer, in parts if one batch cannot hold it. */
export function AudienceBatches({ addressees, storedAs }: Props): ReactNode {
  const { guestIds } = addressees;
  // Stored, or a reload or a look at another audience would offer a sent part as unsent.
  const [sent, setSent] = useLocalStorage<Part[]>({
    key: storedAs,
    defaultValue: [],
    getInitialValueInEffect: false,
  });
  const [opened, setOpened] = useState<Part>();
  const reached = new Set(sent.flatMap((part) => part.guestIds));
  const parts = [...sent, ...inParts(guestIds.filter((id) => !reached.has(id)))];
  const isSplit = sent.length > 0 || parts.length > 1;

  return (
    <Stack gap="xs">
      <Group justify="space-between">
        <Text fw={600} role="status">
          {guestIds.length === 0
            ? 'Nobody is in this audience yet'
            : `${countOf(guestIds.length, 'guest')} in this audience`}
        </Text>
        {!isSplit && (
          <Button disabled={guestIds.length === 0} onClick={() => setOpened({ guestIds })}>
            Preview and edit
          </Button>
        )}
      </Group>
      {isSplit && (
        <Text size="sm" c="dimmed">
          A batch holds {formatCount(LIMITS.selection)} guests, so this goes in parts. Each starts
          from the wording of the last. Only this browser remembers which are sent.
        </Text>
      )}
      {isSplit &&
        parts.map((part, index) => {
          const name = `Part ${index + 1}`;
          return (
            <Group key={name} role="group" aria-label={name} justify="space-between">
              <Text>
                {name}: {countOf(part.guestIds.length, 'guest')}
              </Text>
              <Button variant={part.batchId ? 'default' : 'filled'} onClick={() => setOpened(part)}>
                {part.batchId ? 'See progress' : 'Preview and edit'}
              </Button>
            </Group>
          );
        })}
      {sent.length > 0 && (
        <Group>
          <Button variant="default" size="xs" onClick={() => setSent([])}>
            Start again, with those already sent to
          </Button>
        </Group>
      )}
      {opened && (
        <BatchDialog
          start={
            opened.batchId
              ? { batchId: opened.batchId }
              : { ...addressees, guestIds: opened.guestIds }
          }
          earlierEdits={sent.at(-1)?.edits}
          onRecorded={(batchId, edits) => {
            if (isSplit) setSent([...sent, { ...opened, batchId, edits }]);
          }}
          onClose={() => setOpened(undefined)}
        />
      )}
    </Stack>
  );
}

function inParts(guestIds: string[]): Part[] {
  const size = LIMITS.selection;
  return Array.from({ length: Math.ceil(guestIds.length / size) }, (_, index) => ({
    guestIds: guestIds.slice(index * size, (index + 1) * size),
  }));
}
