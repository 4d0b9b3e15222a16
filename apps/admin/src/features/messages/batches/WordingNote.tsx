import { Button, Group, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { eventsQuery } from '../../../api/events.ts';
import { useWedding } from '../../../api/wedding.ts';
import { DiscardDialog } from '../../../ui/DiscardDialog.tsx';
import { formatMoment } from '../../../ui/format.ts';
import type { Draft } from './use-draft.ts';
import type { Wording } from './use-wording.ts';

const DRAFT_WORDS: Record<Draft['state'], string> = {
  saved: 'Your draft is saved.',
  saving: 'Saving your draft…',
  failed: 'Your draft is not saved yet. It is kept in this tab meanwhile.',
};

/** Where the text in the panes comes from, and the ways back. */
export function WordingNote({ wording, draft }: { wording: Wording; draft: Draft }): ReactNode {
  const { approved, isDrafted, isStandard } = wording;
  const { time_zone } = useWedding();
  const events = useQuery(eventsQuery).data ?? [];
  const [asked, setAsked] = useState<'resetToStandard' | 'dropDraft'>();
  const titles = events
    .filter(({ id }) => approved?.event_ids.includes(id))
    .map(({ title_en }) => title_en);
  const origin = approved
    ? `This is the wording sent on ${formatMoment(approved.sent_at, time_zone)}, for ${titles.join(', ')}.`
    : 'This is the standard wording. Your edits are kept as a draft.';
  const offer = (way: NonNullable<typeof asked>, label: string): ReactNode => (
    <Button
      variant="default"
      size="xs"
      onClick={() => (isDrafted && !isStandard ? setAsked(way) : wording[way]())}
    >
      {label}
    </Button>
  );
  return (
    <Stack gap={6}>
      <Group gap="xs" mih={30}>
        <Text
          size="sm"
          c={draft.state === 'failed' ? 'var(--mantine-color-error)' : 'dimmed'}
          flex="1 1 16rem"
        >
          {isDrafted ? DRAFT_WORDS[draft.state] : origin}
        </Text>
        {isDrafted && approved && offer('dropDraft', 'Use the wording last sent')}
        {!isStandard && offer('resetToStandard', 'Use the standard wording')}
      </Group>
      {asked && (
        <DiscardDialog
          title="Replace your draft?"
          discard="Replace it"
          keep="Keep my draft"
          onDiscard={() => {
            wording[asked]();
            setAsked(undefined);
          }}
          onKeep={() => setAsked(undefined)}
        >
          What you wrote in these panes will be lost.
        </DiscardDialog>
      )}
    </Stack>
  );
}
