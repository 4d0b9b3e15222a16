import { LOCALES, type Locale } from '@dawat/domain';
import { Anchor, Box, SegmentedControl, Stack, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { Event } from '../../api/events.ts';
import { LOCALE_LABELS } from '../../ui/labels.ts';
import { PhoneFrame } from './PhoneFrame.tsx';
import { type PreviewChoices, previewUrl } from './preview-url.ts';

interface Props {
  event: Event;
  choices: Omit<PreviewChoices, 'lang'>;
}

export function PhonePreview({ event, choices }: Props): ReactNode {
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
