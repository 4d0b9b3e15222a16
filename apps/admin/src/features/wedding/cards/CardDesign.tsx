import { LOCALES, type Locale, type ThemeName, themeOf } from '@dawat/domain';
import { Anchor, Box, Button, Flex, Group, SegmentedControl, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { cardsQuery } from '../../../api/cards.ts';
import { api, unwrap } from '../../../api/client.ts';
import type { Event } from '../../../api/events.ts';
import { ErrorAlert } from '../../../ui/ErrorAlert.tsx';
import { Loaded } from '../../../ui/Loaded.tsx';
import { LOCALE_LABELS } from '../../../ui/labels.ts';
import { Section } from '../../../ui/Section.tsx';
import { useAction } from '../../../ui/use-action.ts';
import { OwnCard } from './OwnCard.tsx';
import { PhoneFrame } from './PhoneFrame.tsx';
import { type PreviewChoices, previewUrl } from './preview-url.ts';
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

interface Props {
  event: Event;
  choices: Omit<PreviewChoices, 'lang'>;
}

function PhonePreview({ event, choices }: Props): ReactNode {
  const [lang, setLang] = useState<Locale>('en');
  const url = previewUrl(event.id, 'preview', { ...choices, lang });

  function switchTo(name: string): void {
    setLang(LOCALES.find((locale) => locale === name) ?? lang);
  }

  /** No link leads out of the frame, and the page's language switch moves ours. */
  function holdLinks(page: Document): void {
    page.documentElement.style.scrollbarWidth = 'none';
    for (const link of page.querySelectorAll('a')) {
      link.addEventListener('click', (click) => {
        click.preventDefault();
        switchTo(link.hreflang);
      });
    }
  }

  return (
    <Stack gap="xs" w={310} maw="100%" mx="auto" flex="none">
      <SegmentedControl
        aria-label="Language of the preview"
        data={LOCALES.map((value) => ({ value, label: LOCALE_LABELS[value] }))}
        value={lang}
        onChange={switchTo}
      />
      <Box bd="7px solid dark.8" bdrs={28} style={{ overflow: 'hidden' }}>
        <PhoneFrame
          title="A guest's page"
          url={url}
          event={event}
          height={800}
          onLoad={holdLinks}
        />
      </Box>
      <Text size="xs" c="dimmed" ta="center">
        The saved event, for a made-up guest. It takes no answer.{' '}
        <Anchor href={url} target="_blank" inherit>
          Open at full size
        </Anchor>
      </Text>
    </Stack>
  );
}
