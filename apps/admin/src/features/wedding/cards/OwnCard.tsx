import type { FormOf } from '@dawat/api-client';
import { cardTooLarge, LIMITS } from '@dawat/domain';
import { Badge, Button, FileButton, Group, Paper, Stack, Text, Title } from '@mantine/core';
import { IconUpload } from '@tabler/icons-react';
import { type ReactNode, useRef } from 'react';
import type { Cards } from '../../../api/cards.ts';
import { api, unwrap } from '../../../api/client.ts';
import { ConfirmButton } from '../../../ui/ConfirmButton.tsx';
import { ErrorAlert } from '../../../ui/ErrorAlert.tsx';
import { useAction } from '../../../ui/use-action.ts';

export function OwnCard({ eventId, cards }: { eventId: string; cards: Cards }): ReactNode {
  const { draft, published } = cards;
  const upload = useAction((file: File) => uploadCard(eventId, file, draft?.id), ['cards']);
  const forgetFile = useRef<() => void>(null);

  function pick(file: File | null): void {
    // Or the same file, mended, could not be picked again.
    if (file) upload.mutate(file, { onSettled: () => forgetFile.current?.() });
  }

  return (
    <Stack gap="xs">
      <div>
        <Title order={3}>Your own card</Title>
        <Text size="sm" c="dimmed">
          It takes the place of the theme’s card. PNG, JPEG or WebP up to{' '}
          {LIMITS.cardBytes / 2 ** 20} MB, or one HTML file, which loses its scripts, forms and
          outside files.
        </Text>
      </div>
      {published && <CardRow key={published.id} eventId={eventId} card={published} />}
      {draft && <CardRow key={draft.id} eventId={eventId} card={draft} isDraft />}
      <Group>
        <FileButton
          accept="image/png,image/jpeg,image/webp,text/html"
          inputProps={{ 'aria-label': 'Card file' }}
          resetRef={forgetFile}
          onChange={pick}
        >
          {(props) => (
            <Button
              {...props}
              variant="default"
              leftSection={<IconUpload size={16} aria-hidden />}
              loading={upload.isPending}
            >
              {draft || published ? 'Upload another card' : 'Upload a card'}
            </Button>
          )}
        </FileButton>
      </Group>
      <ErrorAlert error={upload.error} />
    </Stack>
  );
}

interface RowProps {
  eventId: string;
  card: NonNullable<Cards['draft']>;
  isDraft?: boolean;
}

function CardRow({ eventId, card, isDraft }: RowProps): ReactNode {
  const path = '/api/admin/events/{event_id}/cards/{card_id}';
  const params = { path: { event_id: eventId, card_id: card.id } };
  const publish = useAction(() => unwrap(api.POST(`${path}/publication`, { params })), ['cards']);
  const remove = useAction(() => unwrap(api.DELETE(path, { params })), ['cards']);
  const kind = card.kind === 'html' ? 'HTML card' : 'image';
  return (
    <Paper withBorder p="sm">
      <Stack gap="xs" align="flex-start">
        <Badge color={isDraft ? 'gray' : 'green'}>{isDraft ? 'Draft' : 'Published'}</Badge>
        <Text size="sm">
          {isDraft
            ? `The preview shows this ${kind}. Guests do not see it yet.`
            : `Guests see this ${kind}.`}
        </Text>
        <Group gap="xs">
          {isDraft && (
            <Button size="xs" loading={publish.isPending} onClick={() => publish.mutate()}>
              Publish
            </Button>
          )}
          <ConfirmButton
            size="xs"
            question={
              isDraft
                ? 'What guests see stays as it is.'
                : 'Guests will see the theme’s card again.'
            }
            confirm="Delete it"
            action={remove}
          >
            {isDraft ? 'Delete draft' : 'Delete card'}
          </ConfirmButton>
        </Group>
        <ErrorAlert error={publish.error} />
      </Stack>
    </Paper>
  );
}

async function uploadCard(event_id: string, file: File, seen_draft = 'none'): Promise<Cards> {
  if (file.size > LIMITS.cardBytes) throw cardTooLarge();
  const form = new FormData();
  form.set('file', file);
  const body = form as unknown as FormOf<'uploadCard'>;
  return unwrap(
    api.POST('/api/admin/events/{event_id}/cards', {
      params: { path: { event_id }, query: { seen_draft } },
      body,
    }),
  );
}
