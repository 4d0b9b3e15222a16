import { LIMITS } from '@dawat/domain';
import { Button, Group, Stack, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { countOf, formatCount } from '../../ui/format.ts';
import type { Addressees } from './addressees.ts';
import { BatchDialog } from './BatchDialog.tsx';
import type { Edits } from './edits.ts';

/** An audience's count and the way to its composer, in parts if one batch cannot hold it. */
export function AudienceBatches({ addressees }: { addressees: Addressees }): ReactNode {
  // Kept once a part has gone, or an answer meanwhile would move a guest from one part to another.
  const [begun, setBegun] = useState<{ guestIds: string[]; batchIds: Record<number, string> }>();
  const [opened, setOpened] = useState<{ index: number; from: string[] }>();
  const [edits, setEdits] = useState<Edits>();
  const guestIds = opened?.from ?? begun?.guestIds ?? addressees.guestIds;
  const parts = inBatches(guestIds);
  const isSplit = parts.length > 1;
  const open = (index: number): void => setOpened({ index, from: guestIds });

  function dialogOf(index: number): ReactNode {
    const batchId = begun?.batchIds[index];
    return (
      <BatchDialog
        start={batchId ? { batchId } : { ...addressees, guestIds: parts[index] ?? [] }}
        earlierEdits={edits}
        onRecorded={(id, sent) => {
          if (!isSplit) return;
          setBegun({ guestIds, batchIds: { [index]: id, ...begun?.batchIds } });
          setEdits(sent);
        }}
        onClose={() => setOpened(undefined)}
      />
    );
  }

  return (
    <Stack gap="xs">
      <Group justify="space-between">
        <Text fw={600} role="status">
          {guestIds.length === 0
            ? 'Nobody is in this audience yet'
            : `${countOf(guestIds.length, 'guest')} in this audience`}
        </Text>
        {!isSplit && (
          <Button disabled={guestIds.length === 0} onClick={() => open(0)}>
            Preview and edit
          </Button>
        )}
      </Group>
      {isSplit && (
        <Text size="sm" c="dimmed">
          A batch holds {formatCount(LIMITS.selection)} guests, so this goes in {parts.length}{' '}
          parts. Send each before you leave this page. Each starts from the wording of the last.
        </Text>
      )}
      {isSplit &&
        parts.map((part, index) => {
          const name = `Part ${index + 1}`;
          const isRecorded = begun?.batchIds[index] !== undefined;
          return (
            <Group key={name} role="group" aria-label={name} justify="space-between">
              <Text>
                {name}: {countOf(part.length, 'guest')}
              </Text>
              <Button variant={isRecorded ? 'default' : 'filled'} onClick={() => open(index)}>
                {isRecorded ? 'See progress' : 'Preview and edit'}
              </Button>
            </Group>
          );
        })}
      {opened && dialogOf(opened.index)}
    </Stack>
  );
}

function inBatches(guestIds: string[]): string[][] {
  const size = LIMITS.selection;
  return Array.from({ length: Math.ceil(guestIds.length / size) }, (_, index) =>
    guestIds.slice(index * size, (index + 1) * size),
  );
}
