import { type GreetingSources, greetingFor, INVITATION_TYPES, LOCALES } from '@dawat/domain';
import { SimpleGrid, Textarea } from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import type { ReactNode } from 'react';
import { LOCALE_LABELS } from './labels.ts';
import { Translated } from './Translated.tsx';

interface Props<Values> {
  /** A form that has `invitation_messages`. */
  form: UseFormReturnType<Values>;
  /** Where a blank text falls back to, which shows as its placeholder. */
  fallback: Omit<GreetingSources, 'event'>;
}

export function GreetingFields<Values>({ form, fallback }: Props<Values>): ReactNode {
  return (
    <SimpleGrid cols={{ base: 1, xs: 2 }}>
      {LOCALES.flatMap((locale) =>
        INVITATION_TYPES.map((type) => (
          <Translated key={`${locale}.${type}`} field={`invitation_messages.${locale}.${type}`}>
            <Textarea
              label={`${LOCALE_LABELS[locale]}, ${type}`}
              lang={locale}
              rows={4}
              resize="vertical"
              placeholder={greetingFor({ ...fallback, event: {} }, locale, type)}
              {...form.getInputProps(`invitation_messages.${locale}.${type}`)}
            />
          </Translated>
        )),
      )}
    </SimpleGrid>
  );
}
