import { type ThemeName, themeOf } from '@dawat/domain';
import { Button, Flex, Group, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { cardsQuery } from '../../api/cards.ts';
import { api, unwrap } from '../../api/client.ts';
import type { Event } from '../../api/events.ts';
import { ErrorAlert } from '../../ui/ErrorAlert.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Section } from '../../ui/Section.tsx';
import { useAction } from '../../ui/use-action.ts';
import { OwnCard } from './OwnCard.tsx';
import { PhonePreview } from './PhonePreview.tsx';
import { THEME_LABELS, ThemePicker } from './ThemePicker.tsx';

export function CardDesign({ event }: { event: Event }): ReactNode {
  const [tried, setTried] = useState<ThemeName | null>(null);
  const cards = useQuery(cardsQuery(event.id));
  const newestCard = cards.data?.draft ?? cards.data?.published;
  const inUse = themeOf(event);
  const shown = tried ?? inUse;
  const params = { path: { event_id: event.id } };
  const choose = useAction(
    (theme: ThemeName | null) =>
      unwrap(
        api.PATCH('/api/admin/events/{event_id}', {
          params,
          body: { theme, seen: { theme: event.theme } },
        }),
      ),
    ['events'],
  );
  const use = (theme: ThemeName | null): void =>
    choose.mutate(theme, { onSuccess: () => setTried(null) });

  return (
    <Section title="Card design" description="Actions here take effect at once, without Save.">
      <Flex gap="xl" direction={{ base: 'column', md: 'row' }} align={{ md: 'flex-start' }}>
        <Stack flex={1} miw={0}>
          <ThemePicker event={event} value={shown} onChange={setTried} />
          <Text size="sm" role="status">
            Guests see {THEME_LABELS[inUse]}
            {event.theme === null && ', which follows the ceremony'}.
            {shown !== inUse && ` ${THEME_LABELS[shown]} is only a preview so far.`}
          </Text>
          <Group gap="xs">
            <Button disabled={shown === event.theme} onClick={() => use(shown)}>
              {shown === inUse ? 'Keep' : 'Use'} {THEME_LABELS[shown]}
            </Button>
            {event.theme !== null && (
              <Button variant="default" onClick={() => use(null)}>
                Follow the ceremony
              </Button>
            )}
          </Group>
          <ErrorAlert error={choose.error} />
          <Loaded query={cards}>{(data) => <OwnCard eventId={event.id} cards={data} />}</Loaded>
        </Stack>
        <PhonePreview
          key={newestCard?.id}
          event={event}
          choices={{ theme: shown, card: 'draft' }}
        />
      </Flex>
    </Section>
  );
}
