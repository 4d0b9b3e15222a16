import { LOCALES, type Locale, type WaveKind } from '@dawat/domain';
import { SegmentedControl, Stack } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { Loaded } from '../../ui/Loaded.tsx';
import { LOCALE_LABELS } from '../../ui/labels.ts';
import { MailView } from '../../ui/MailView.tsx';
import { previewQuery } from './queries.ts';

export function WavePreview({ eventId, kind }: { eventId: string; kind: WaveKind }): ReactNode {
  const [locale, setLocale] = useState<Locale>('en');
  return (
    <Stack>
      <SegmentedControl
        aria-label="Language"
        data={LOCALES.map((value) => ({ value, label: LOCALE_LABELS[value] }))}
        value={locale}
        onChange={setLocale}
      />
      <Loaded query={useQuery(previewQuery(eventId, kind, locale))}>
        {(mail) => <MailView to={mail.to_name} mail={mail} />}
      </Loaded>
    </Stack>
  );
}
